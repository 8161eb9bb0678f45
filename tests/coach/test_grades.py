import random
from functools import cache
from itertools import pairwise

import pytest

from game.advice.autoplay import follow
from game.advice.coach import answer_to, choices, grade_game, judge_move
from game.advice.coach.scale import accuracy_of
from game.advice.hints import best_move, chance_to_win
from game.notation import format_move, parse_moves
from game.rules import RULE_SETS
from game.table import view_of
from game.work import completed
from tests.helpers import FIRST_SIX, move, played, position
from tools.coaching.mistakes import played_out, reordered
from tools.coaching.players import careless_game, greedy_game

ACES_UP = RULE_SETS["aces-up"]
# Lifting the Nine frees the Three of Clubs. Lifting the Four frees nothing.
LAST_TURN = "3C 9D / 2H 4S / KC / -"


def judgement(game, setup, text):
    return completed(judge_move(RULE_SETS[game], view_of(position(game, setup)), move(text)))


def report_of(rules, deal, line):
    return completed(grade_game(rules, rules.start(deal), line))


@cache
def careless_reports(game):
    rules = RULE_SETS[game]
    lines = {deal: careless_game(rules, deal) for deal in range(1, 41 if "aces" in game else 6)}
    return [(deal, line, report_of(rules, deal, line)) for deal, line in lines.items()]


def test_with_no_win_in_reach_a_choice_is_judged_by_the_cards_that_it_leaves():
    found = judgement("aces-up", "2C 3C 9D / 2H 4S / KC / -", "4S-4")
    assert (found.grade, format_move(found.best)) == ("mistake", "9D-4")
    assert (found.after_best.chance, found.after_played.chance) == (0, 0)
    assert found.why == (
        "Move the Nine of Diamonds to the gap: two cards can go in three moves, but none can if "
        "you move the Four of Spades to the gap (expect 4 cards left, against 6)."
    )


def test_the_best_move_is_a_choice_only_where_another_is_worse():
    assert judgement("aces-up", LAST_TURN, "9D-4").grade == "best"
    assert judgement("aces-up", "8H 9D / 2H 4S / 5H 7C / -", "9D-4") is None


@pytest.mark.parametrize(
    ("game", "setup", "text"),
    [
        ("aces-up", "3C / 4S / KH / 2D; stock 9D 3D 4D 5D", "d"),
        ("aces-up", "4C / JC / AC / 6D", "JC-x"),
        ("aces-up", LAST_TURN, "KC-4"),
        ("aces-up", "3C 9D / KC / - / -", "9D-4"),
        ("acme", "9C 8C / 5D / - / 5S; reserve 3H KH", "8C-3"),
        ("acme", "9C / 2D / 7H / 5S; reserve 3H 2H; stock 4S", "2D-f"),
        ("canfield", "9C / 7C / 5D / 5S; reserve 3H KH; stock 2C 3C 4C", "d"),
    ],
    ids=["forced", "order", "lone", "either gap", "undoable", "safe", "first look"],
)
def test_these_are_no_choices(game, setup, text):
    assert judgement(game, setup, text) is None


def test_two_lifts_in_either_order_are_no_choice():
    for text in ("9D-3", "9D-4", "4S-3"):
        assert judgement("aces-up", "3C 9D / KC 4S / - / -", text) is None


def test_burying_a_card_that_could_go_up_and_win_is_a_mistake():
    setup = "KC / KD / KH / JC; foundations 9C JD JH 9S; "
    setup += "waste QC QD QH TC TS; stock JS QS KS; pass 2"
    found = judgement("acme", setup, "d")
    assert (found.grade, found.after_best.chance, found.after_played.chance) == (
        "mistake",
        10**6,
        0,
    )
    assert found.why.endswith("and this is the last pass (100% to win, against 0%).")


@pytest.mark.slow
@pytest.mark.parametrize("game", FIRST_SIX)
def test_reordering_the_unseen_cards_changes_no_grade(game):
    rules, chance, compared = RULE_SETS[game], random.Random(1), 0
    for deal, line, report in careless_reports(game):
        for choice in report.choices[:4]:
            before = rules.after(rules.start(deal), line[: choice.at - 1])
            choices.recent_judgements.clear()
            again = completed(grade_game(rules, reordered(before, chance), [choice.played]))
            assert again.choices[0].judgement == choice.judgement
            compared += 1
    assert compared >= 5


@pytest.mark.slow
@pytest.mark.parametrize("game", FIRST_SIX)
def test_a_report_is_consistent(game):
    for _, line, report in careless_reports(game):
        for choice in report.choices:
            assert line[choice.at - 1] == choice.played
            assert 0 <= choice.chance_played <= choice.chance_best <= 1
            assert (choice.grade == "best") == (choice.played == choice.best)
        assert report.accuracy is None or 0 <= report.accuracy <= 100
        assert (report.accuracy is None) == (not report.choices)
        places = [point.moves for point in report.points]
        assert (places[0], places[-1], places) == (0, len(line), sorted(places))
        assert all(later - earlier <= 12 for earlier, later in pairwise(places))
        assert len(report.lessons) <= 3


@pytest.mark.slow
@pytest.mark.parametrize("game", FIRST_SIX)
def test_following_hint_is_never_faulted(game):
    rules = RULE_SETS[game]
    for deal in range(1, 16 if "aces" in game else 3):
        line, _ = completed(follow(best_move, rules, rules.start(deal)))
        assert report_of(rules, deal, line).accuracy in (100, None)


@pytest.mark.slow
def test_careless_play_yields_lessons_and_scores_below_greedy_play():
    reports = [report for _, _, report in careless_reports("aces-up")]
    greedy = [report_of(ACES_UP, deal, greedy_game(ACES_UP, deal)) for deal in range(1, 41)]
    assert sum(bool(report.lessons) for report in reports) >= len(reports) / 2
    for first in range(0, 40, 10):
        low, high = (sum(r.accuracy or 100 for r in of[first:][:10]) for of in (reports, greedy))
        assert low < high


@pytest.mark.slow
def test_mistakes_hold_up_when_hint_plays_both_moves_out():
    held = []
    for deal, line, report in careless_reports("aces-up"):
        for choice in [each for each in report.lessons if each.grade == "mistake"][:1]:
            if len(held) < 10:
                before = ACES_UP.after(ACES_UP.start(deal), line[: choice.at - 1])
                best, made = played_out(ACES_UP, before, choice, orders=200)
                held.append(best.cards < made.cards)
    assert sum(held) >= 9


def test_the_greedy_players_last_lift_of_the_christmas_deal_is_explained():
    report = report_of(ACES_UP, 20261225, greedy_game(ACES_UP, 20261225))
    assert report.choices
    assert all(" against " in choice.why for choice in report.choices)


def test_the_chance_is_exact_at_the_end_and_before_the_last_deal():
    def chance(setup):
        return completed(chance_to_win(ACES_UP, view_of(position("aces-up", setup))))

    assert chance("AC 2C / AD / AH / AS") == 0
    assert chance("AC / AD / AH 2S / AS") == 1
    assert chance("AC / AD / AH / AS; stock 2C 2D 2H 2S") == 0
    assert 0 < chance("AC / AD / AH / AS; stock 2C 3C 2H 2S") < 1


def test_a_house_rule_gets_grades_and_a_chance_too():
    rules = RULE_SETS["acme"].with_house_rules({"passes": 1})
    start = rules.start(58)
    report = completed(grade_game(rules, start, parse_moves("d d d d d d")))
    assert report.choices
    assert 0 <= completed(chance_to_win(rules, view_of(start))) <= 1


@pytest.mark.parametrize(("text", "kind"), [("9D-4", "right"), ("4S-4", "wrong"), ("KC-4", "idle")])
def test_an_answer_gives_the_better_move_away_only_when_it_is_found(text, kind):
    view = view_of(position("aces-up", LAST_TURN))
    answer = completed(answer_to(ACES_UP, view, move(text), move("4S-4")))
    assert (answer.kind, "Nine of Diamonds" in answer.words) == (kind, kind == "right")


def test_a_deal_that_only_a_lone_move_would_have_kept_is_not_advised_one():
    history = played("aces-up", 26, " ".join(map(format_move, careless_game(ACES_UP, 26))))
    for choice in report_of(ACES_UP, 26, history.moves).choices:
        assert not history.rules.is_lone(history.positions[choice.at - 1], choice.best)


def test_one_slip_in_a_game_with_one_choice_counts_as_it_would_among_three():
    assert accuracy_of(ACES_UP, [150]) == accuracy_of(ACES_UP, [150, 0, 0]) == 68
    assert accuracy_of(ACES_UP, [150, 0, 0, 0]) > 68


def test_a_turn_on_to_an_empty_waste_is_no_choice():
    view = view_of(played("coyote", 1).position)
    assert not view.waste
    assert completed(judge_move(RULE_SETS["coyote"], view, move("d"))) is None


def test_a_move_that_the_best_line_makes_later_to_the_same_end_is_no_fault():
    setup = (
        "2D AC / 4H / JD / AH; waste KS 4D 9D 2H 5C 7H 8H 6C; foundations QD KH; pass 2; base Q; "
        "stock 2S 6D QS KD 7C 5D 9S 6H 3D 3S 3C 4C AD 5S 9C 4S 7S JS 3H 8S TC TS 5H 7D; "
        "reserve JC QC 8D AS JH TD 8C KC 2C TH 9H 6S"
    )
    found = judgement("canfield", setup, "AH-f")
    assert found is None or found.grade == "best"
