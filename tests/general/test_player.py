"""The general player: honest, never in circles, and able to grade."""

import random
from itertools import accumulate

import pytest

import upcard
from game.advice.autoplay import follow
from game.advice.coach import grade_game, judge_move
from game.advice.coach.choices import recent_judgements
from game.advice.general.player import recent_plans
from game.advice.hints import best_move, hint, ranked_hints, weighing_of
from game.advice.search.outlook import CARD
from game.advice.solver import judge
from game.notation import format_move
from game.rules import RULE_SETS
from game.table import view_of
from game.work import completed
from tests.general.small_games import SMALL_GAMES
from tests.helpers import MORE_CASES, move, position
from tools.coaching.mistakes import reordered
from tools.coaching.players import careless_game, greedy_game

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", SMALL_GAMES)
def test_following_it_ends_by_legal_moves_and_never_comes_back_to_a_position(name):
    rules = SMALL_GAMES[name]
    for deal in range(1, 6):
        now, met = rules.start(deal), set()
        while suggested := hint(rules, view_of(now)):
            assert suggested in rules.legal_moves(now)
            assert now not in met
            met.add(now)
            now = rules.apply(now, suggested)


@pytest.mark.parametrize("game", MORE_CASES)
def test_the_order_of_unseen_cards_changes_no_hint_and_no_grade(game):
    rules, line = RULE_SETS[game], careless_game(RULE_SETS[game], 3)
    positions = list(accumulate(line, rules.apply, initial=rules.start(3)))
    for made in (len(line) // 4, len(line) // 2):
        answers = []
        for each in (positions[made], reordered(positions[made], random.Random(1))):
            recent_plans.clear()
            recent_judgements.clear()
            hints = completed(ranked_hints(rules, view_of(each)))
            answers.append((hints, completed(judge_move(rules, view_of(each), line[made]))))
        assert answers[0] == answers[1]
        assert answers[0][0]


@pytest.mark.parametrize("game", ["klondike", "freecell", "golf", "pyramid"])
def test_following_hint_is_never_faulted_and_careless_play_is(game):
    rules = RULE_SETS[game]
    line, _ = completed(follow(best_move, rules, rules.start(1)))
    assert completed(grade_game(rules, rules.start(1), line)).accuracy in (100, None)
    careless = (grade_game(rules, rules.start(n), careless_game(rules, n)) for n in range(1, 9))
    assert any(completed(report).lessons for report in careless)


def test_in_freecell_a_move_that_provably_loses_the_win_is_a_mistake():
    rules = RULE_SETS["freecell"]
    for deal in range(1, 9):
        line = careless_game(rules, deal)
        for choice in completed(grade_game(rules, rules.start(deal), line)).lessons:
            if choice.chance_played == 0:
                before = rules.after(rules.start(deal), line[: choice.at - 1])
                verdicts = [
                    completed(judge(rules, rules.apply(before, each)))
                    for each in (choice.best, choice.played)
                ]
                assert (choice.grade, verdicts) == ("mistake", ["winnable", "unwinnable"])
                return
    pytest.fail("Careless play lost no win.")


def test_in_spider_every_gap_is_filled_so_that_the_stock_can_deal():
    rules, stock = RULE_SETS["spider-1"], " ??" * 20
    columns = "2S / - / - / KS QS JS TS 9S 8S 7S 6S 5S 4S / QS JS TS / JS TS 9S 8S / - / - / - / KS"
    now = position("spider-1", f"{columns}; stock{stock}")
    line, _ = completed(follow(best_move, rules, now))
    assert move("d") in line


def test_in_klondike_a_card_is_turned_up_before_the_stock_is_looked_through():
    start = position("klondike", "?? ?? 5H / 6S / QC / KD / - / - / -; stock ?? ?? ?? ??")
    assert format_move(hint(RULE_SETS["klondike"], view_of(start))) == "5H-2"


def test_a_game_with_no_weights_gets_chances_and_grades_from_trials():
    game = upcard.Game(next(iter(SMALL_GAMES.values())), 1)
    chances = [each.chance for each in game.view().hints()]
    assert chances
    assert all(0 <= chance <= 1 for chance in chances)


def test_a_good_move_is_not_faulted_for_coming_before_a_look_through_the_stock():
    rules = RULE_SETS["klondike"]
    line = careless_game(rules, 2)
    view = view_of(rules.after(rules.start(2), line[:34]))
    assert (format_move(line[34]), format_move(hint(rules, view))) == ("TH-2", "d")
    judgement = completed(judge_move(rules, view, line[34]))
    assert not (judgement and judgement.is_lesson)


def test_a_fault_that_playing_out_does_not_bear_out_is_dropped():
    rules = RULE_SETS["pyramid"]
    view = view_of(rules.apply(rules.start(2), move("d")))
    assert hint(rules, view) != move("d")
    assert completed(judge_move(rules, view, move("d"))) is None


def test_no_more_cards_are_expected_than_are_left():
    rules = RULE_SETS["golf"]
    line = greedy_game(rules, 4)
    for made in range(len(line)):
        view = view_of(rules.after(rules.start(4), line[:made]))
        for each in rules.legal_moves(view):
            assert completed(
                weighing_of(rules, view).outlook(each)
            ).left <= CARD * rules.cards_left(view)
