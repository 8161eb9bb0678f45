"""What a program written against the first release imports and calls."""

from game.advice.deal_lists import listed_deals, pick_deal
from game.advice.hindsight import last_winnable, left_by_hint, review
from game.advice.hints import best_move, hint, provide_weights, ranked_hints, rates_clearly_worse
from game.advice.hints.weights import path_of
from game.advice.solver import fewest_left, judge, solve
from game.cards import shuffled
from game.notation import format_move, parse_moves
from game.rules import RULE_SETS
from game.table import view_of
from game.work import completed

RULES = RULE_SETS["aces-up"]
START = RULES.deal(shuffled(3))


def test_the_functions_of_hint():
    with open(path_of("aces-up"), "rb") as file:  # noqa: PTH123
        provide_weights("aces-up", file.read())
    view = view_of(START)
    move, why = completed(ranked_hints(RULES, view))[0]
    assert move == completed(best_move(RULES, view)) == hint(RULES, view)
    assert (format_move(move), why[:7]) == ("3D-x", "Discard")
    assert completed(rates_clearly_worse(RULES, view, move)) is False


def test_the_functions_of_the_solver():
    verdict, line, _nodes = completed(solve(RULES, START, budget=50_000, lone_moves=True))
    assert verdict == completed(judge(RULES, START)) == "winnable"
    assert completed(fewest_left(RULES, START)).left == 0
    assert completed(last_winnable(RULES, [START])).line == line
    assert completed(review(RULES, START, parse_moves("3D-x"))).winnable_at_start is True
    assert completed(left_by_hint(RULES, START)) > 0


def test_a_chance_picks_the_deal_that_it_always_has():
    assert pick_deal(RULES, "winnable", 1_499) == 6_477
    # The easy deals are those that Hint wins, so that list follows Hint.
    easy = listed_deals(RULE_SETS["acme"], "easy")
    assert pick_deal(RULE_SETS["acme"], "easy", len(easy) + 5) == easy[5]
