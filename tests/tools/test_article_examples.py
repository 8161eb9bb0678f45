"""The pictures, examples and exercises of the articles, checked by the rules and the solver."""

import re
from collections import defaultdict
from datetime import date
from html.parser import HTMLParser

import pytest

from game.advice.solver import fewest_left
from game.cards import UNSEEN
from game.messages import card_name
from game.notation import parse_commented_moves, parse_moves
from game.records.games.history import History
from game.rules import RULE_SETS
from game.rules.positions import parse_position
from game.table import view_of
from game.ui.learn.study_requests import parse_goal, study_for
from game.ui.request import Request
from game.work import completed
from tools.site.bundler import ROOT
from tools.site.examples import Example
from tools.site.pages import write_pages

ARTICLES = [game for game, rules in RULE_SETS.items() if game == rules.article]


class Article(HTMLParser):
    """The attributes of each board, and how many h3s there are, under each h2."""

    def __init__(self, html):
        super().__init__()
        self.boards, self.subheadings = defaultdict(list), defaultdict(int)
        self._tag = self._section = None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self._tag = tag
        self.subheadings[self._section] += tag == "h3"
        if tag == "upcard-game":
            self.boards[self._section].append(dict(attributes))

    def handle_data(self, data):
        if self._tag == "h2" and data.strip():
            self._section = data


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    out = tmp_path_factory.mktemp("pages")
    write_pages(ROOT, out, defaultdict(str))
    return out


@pytest.fixture(params=ARTICLES)
def article(request, pages):
    return Article((pages / f"rules/{request.param}.html").read_text("utf-8"))


def played(board):
    rules = RULE_SETS[board["game"]]
    line, comments = parse_commented_moves(board["moves"])
    return History(rules, parse_position(rules, board["position"]), [line]), comments


def test_the_layout_is_labelled_and_the_rules_have_pictures_of_legal_moves(article):
    (layout,) = article.boards["The layout"]
    assert {"labels", "deal"} <= layout.keys()
    assert len(article.boards["The rules"]) >= 4
    for picture in [layout, *article.boards["The rules"]]:
        assert picture["mode"] == "diagram"
    for picture in article.boards["The rules"]:
        rules = RULE_SETS[picture["game"]]
        arrows = " ".join(word for word in picture.get("mark", "").split() if "-" in word)
        legal = rules.legal_moves(parse_position(rules, picture["position"]))
        assert set(parse_moves(arrows)) <= set(legal), picture


def test_each_tip_has_a_legal_example_whose_comments_name_only_cards_in_view(article):
    examples = article.boards["How to win more often"]
    assert len(examples) == article.subheadings["How to win more often"] >= 4
    for example in examples:
        study = study_for(RULE_SETS[example["game"]], Request(**example), date.min)
        assert study.kind == "example"
        history, comments = played(example)
        assert {0, history.move_count} <= comments.keys()
        for at, comment in comments.items():
            views = map(view_of, history.positions[max(0, at - 1) : at + 1])
            seen = {card_name(card) for view in views for card in view.cards() if card != UNSEEN}
            assert set(re.findall(r"[A-Z]\w+ of [A-Z]\w+", comment)) <= seen, comment


def test_each_exercise_asks_for_the_best_there_is_and_needs_thought(article):
    exercises = article.boards["Two exercises"]
    assert len(exercises) == 2
    for exercise in exercises:
        history, _ = played(exercise)
        rules, start, goal = history.rules, history.positions[0], parse_goal(exercise["goal"])
        assert study_for(rules, Request(**exercise), date.min).kind == "exercise"
        assert history.cards_left == goal
        assert len(start.reserve) <= 1  # Nothing is hidden there.
        assert completed(fewest_left(rules, start))[:2] == (goal, True)
        assert after_obvious_moves(rules, start) > goal


def test_on_paper_every_move_is_in_words_before_the_comment_on_it():
    example = Example(RULE_SETS["aces-up"], 1, "5S AS / 3D AH / - / AC", "")
    assert example.in_words("{Look.} AS-3 5S-x {Gone.} AH-1") == [
        ("", "Look."),
        ("Move the Ace of Spades to the gap. Discard the Five of Spades.", "Gone."),
        ("Move the Ace of Hearts to the gap.", ""),
    ]
    run = Example(RULE_SETS["acme"], 1, "4C 3C 2C / - / - / -", "")
    assert run.in_words("2C-f 3C-f 4C-f") == [("Play 3 cards to the foundations.", "")]


def after_obvious_moves(rules, position):
    """The cards left by one who only plays cards home, discards, and turns the stock."""
    for _ in range(100):
        obvious = [move for move in rules.legal_moves(position) if move.to not in rules.columns]
        position = rules.after(position, obvious[:1])
    return rules.cards_left(position)
