"""The pictures, examples and exercises of the articles, checked by the rules and the solver."""

import re
from collections import defaultdict
from datetime import date
from html.parser import HTMLParser
from random import Random

import pytest

from game.advice.goals import way_to
from game.cards import UNSEEN
from game.habits import HABITS, TIPS
from game.messages import SENTENCES, card_name
from game.notation import parse_commented_moves, parse_moves
from game.publishing.examples import Example
from game.publishing.languages import language_of
from game.publishing.pages import Pages
from game.publishing.site import Site
from game.publishing.templates import templates_of
from game.publishing.worth import read_tables
from game.records.games.history import History
from game.rules import RULE_SETS
from game.rules.positions import parse_position
from game.table import DRAW, laid_open, view_of
from game.ui.learn.study_requests import parse_goal, study_for
from game.ui.request import Request
from game.work import completed
from tests.helpers import with_unseen_shuffled
from tools.odds.store import PUBLISHED
from tools.site.bundler import ROOT

ARTICLES = sorted({rules.article for rules in RULE_SETS.values()} - {""})


class Article(HTMLParser):
    """Its ids and links, and under each h2 the attributes of each board and the count of h3s."""

    def __init__(self, html):
        super().__init__()
        self.boards, self.subheadings = defaultdict(list), defaultdict(int)
        self.ids, self.links, self.html = [], [], html
        self._tag = self._section = None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self._tag = tag
        self.subheadings[self._section] += tag == "h3"
        self.ids += [value for name, value in attributes if name == "id"]
        self.links += [value for name, value in attributes if name == "href"]
        if tag == "upcard-game":
            self.boards[self._section].append(dict(attributes))

    def handle_data(self, data):
        if self._tag == "h2" and data.strip():
            self._section = data


@pytest.fixture(scope="module")
def pages():
    """With no assets, since those take Node to make."""
    return Pages(templates_of(ROOT, Site()), Site()).finished(defaultdict(str))


@pytest.fixture(params=[*ARTICLES, "de/aces-up", "de/acme"])
def article(request, pages):
    html = pages[f"rules/{request.param}.html"]
    for name, heading in language_of("de").sentences.items():
        html = html.replace(f"<h2>{heading}</h2>", f"<h2>{SENTENCES[name]}</h2>")
    return Article(html)


def played(board):
    rules = RULE_SETS[board["game"]]
    line, comments = parse_commented_moves(board["moves"])
    return History(rules, parse_position(rules, board["position"]), [line]), comments


def test_the_layout_is_labelled_and_the_rules_have_pictures_of_legal_moves(article):
    (layout,) = article.boards["The layout"]
    assert {"labels", "deal"} <= layout.keys()
    assert len(article.boards["The rules"]) >= 3
    for picture in [layout, *article.boards["The rules"]]:
        assert picture["mode"] == "diagram"
    for picture in article.boards["The rules"]:
        rules = RULE_SETS[picture["game"]]
        arrows = " ".join(word for word in picture.get("mark", "").split() if "-" in word)
        legal = rules.legal_moves(parse_position(rules, picture["position"]))
        assert set(parse_moves(arrows)) <= set(legal), picture


def test_each_tip_has_a_legal_example_whose_comments_name_only_cards_in_view(article):
    examples = article.boards["How to win more often"]
    assert len(examples) >= article.subheadings["How to win more often"] >= 3
    for example in examples:
        study = study_for(RULE_SETS[example["game"]], Request(**example), date.min)
        assert study.kind == "example"
        history, comments = played(example)
        assert {0, history.move_count} <= comments.keys()
        for at, comment in comments.items():
            views = map(view_of, history.positions[max(0, at - 1) : at + 1])
            seen = {card_name(card) for view in views for card in view.cards() if card != UNSEEN}
            assert set(re.findall(r"[A-Z]\w+ of [A-Z]\w+", comment)) <= seen, comment


def test_each_exercise_asks_for_the_best_there_is_and_rests_on_nothing_hidden(article):
    exercises = article.boards["Two exercises"]
    assert len(exercises) == 2
    for exercise in exercises:
        history, _ = played(exercise)
        rules, start = history.rules, history.positions[0]
        goal = parse_goal(exercise["goal"], rules, start)
        assert study_for(rules, Request(**exercise), date.min).kind == "exercise"
        assert goal.to_go(rules, history.position) == 0
        assert len(start.reserve) <= 1
        ends = [after_obvious_moves(rules, start, Random(seed)) for seed in range(20)]
        assert sum(goal.is_reached(rules, end) for end in ends) <= 12
        if not rules.covers:  # Their exercises show every card that they need.
            assert goal.up_to(rules, with_unseen_shuffled(start, Random(1)), history.moves)
        if rules.table.plays_out and goal.most:
            better = way_to(rules, laid_open(start), goal._replace(most=goal.most - 1), 100_000)
            assert completed(better).verdict == "unwinnable"


@pytest.mark.parametrize("name", ARTICLES)
def test_the_tips_are_the_coachs_habits_with_the_costliest_first(name, pages):
    article = Article(pages[f"rules/{name}.html"])
    assert sorted(id for id in article.ids if id in HABITS) == sorted(TIPS[name])
    row = read_tables(PUBLISHED)["tips"][article.boards["Try it"][0]["game"]]
    habits = [link.split("#")[1] for link in article.links if "habits.html#" in link]
    wins = [row[habit] for habit in habits]
    assert wins == sorted(wins)
    assert wins[-1] < row["won"]
    linked = Article(pages["rules/habits.html"]).links
    assert {f"{name}.html#{habit}" for habit in TIPS[name]} <= set(linked)


def test_the_list_of_games_leads_to_every_game_its_guided_game_and_its_rules(pages):
    links = set(Article(pages["rules/index.html"]).links)
    for game, rules in RULE_SETS.items():
        wanted = f"../index.html?game={game}", f"../index.html?lesson={game}"
        assert {*wanted, f"{rules.article}.html"} <= links


def test_canfields_examples_give_the_base_rank_and_its_puzzles_are_called_acmes(pages):
    article = Article(pages["rules/canfield.html"])
    boards = article.boards["How to win more often"] + article.boards["Two exercises"]
    assert article.html.count("The base rank is") >= len(boards)
    labels = re.findall(r'href="../puzzles.html\?game=[^"]*">(.*?)</a>', article.html)
    assert len(labels) >= 2
    assert all("Acme" in label for label in labels)


def test_on_paper_every_move_is_in_words_before_the_comment_on_it():
    example = Example(RULE_SETS["aces-up"], 1, "5S AS / 3D AH / - / AC", "")
    assert example.in_words("{Look.} AS-3 5S-x {Gone.} AH-1") == [
        ("", "Look."),
        ("Move the Ace of Spades to the gap. Discard the Five of Spades.", "Gone."),
        ("Move the Ace of Hearts to the gap.", ""),
    ]
    run = Example(RULE_SETS["acme"], 1, "4C 3C 2C / - / - / -", "")
    assert run.in_words("2C-f 3C-f 4C-f") == [("Play 3 cards to the foundations.", "")]


def after_obvious_moves(rules, position, chance):
    """Where one ends who only plays cards home, discards, and turns the stock."""
    for _ in range(100):
        obvious = [move for move in rules.legal_moves(position) if move.to not in rules.columns]
        chance.shuffle(obvious)
        position = rules.after(position, sorted(obvious, key=DRAW.__eq__)[:1])
    return position
