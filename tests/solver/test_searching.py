"""Budgets, pauses, progress, and the lines that are shown."""

import gc
import sys
from itertools import pairwise

import pytest

from game.advice.search.freeing import left_to_free
from game.advice.search.lines import tidied
from game.advice.solver import fewest_left, judge, solve
from game.notation import format_moves, parse_moves
from game.rules import RULE_SETS
from game.ui.job import Job
from game.work import completed
from tests.helpers import FIRST_SIX, played, position, winning
from tests.solver.oracle import left_after

HARD = [("aces-up", 135), ("acme", 27), ("canfield", 12)]


@pytest.mark.parametrize(("game", "deal"), HARD)
@pytest.mark.parametrize("budget", [1, 40, 3_000])
def test_out_of_budget_is_unknown(game, deal, budget):
    history = played(game, deal)
    verdict, line, nodes = completed(solve(history.rules, history.position, budget))
    assert (verdict, line) == ("unknown", [])
    assert budget <= nodes < budget + 100


@pytest.mark.parametrize("game", FIRST_SIX)
def test_no_budget_makes_a_winnable_deal_unwinnable(game):
    history = played(game, winning(game)[0])
    for budget in range(1, 400, 13):
        assert completed(judge(history.rules, history.position, budget)) != "unwinnable"


@pytest.mark.parametrize(("game", "deal"), HARD)
def test_a_search_pauses_often_and_reports_its_progress(game, deal):
    history, fractions = played(game, deal), []
    pauses = list(solve(history.rules, history.position, 5_000, progress=fractions.append))
    assert len(pauses) > 100
    assert fractions == sorted(fractions)
    assert 0 <= fractions[0] < 0.5
    assert fractions[-1] == 1


@pytest.mark.parametrize(("game", "deal"), HARD)
def test_a_dropped_search_is_freed_a_little_at_a_time(game, deal):
    history = played(game, deal)
    gc.collect()  # Or what other tests have left could go in the middle of this one.
    before = sys.getallocatedblocks()
    job = Job("", lambda progress: solve(history.rules, history.position, progress=progress))
    while job.progress < 0.4:
        job.advance()
    left_to_free.clear()
    held = [sys.getallocatedblocks()]
    del job
    held.append(sys.getallocatedblocks())
    held += [sys.getallocatedblocks() for _ in left_to_free.pop()]
    held.append(sys.getallocatedblocks())
    used = held[0] - before
    assert held[0] - held[-1] > 0.7 * used
    assert max(earlier - later for earlier, later in pairwise(held)) < 0.25 * used


@pytest.mark.parametrize(("game", "deal"), HARD)
def test_a_best_score_that_is_not_proved_still_has_its_line(game, deal):
    history = played(game, deal)
    best = completed(fewest_left(history.rules, history.position, 1_000))
    assert not best.proved
    assert left_after(history.rules, history.position, best.line) == best.left < history.cards_left


@pytest.mark.parametrize("game", FIRST_SIX)
def test_a_won_game_needs_no_moves(game):
    deal, line = winning(game)
    history = played(game, deal, " ".join(line))
    assert completed(solve(history.rules, history.position))[:2] == ("winnable", [])
    assert completed(fewest_left(history.rules, history.position)) == (0, True, [])


def tidy(line, left):
    start = position("aces-up", "AC 2H / AH / AD AS / -")
    return format_moves(completed(tidied(RULE_SETS["aces-up"], start, parse_moves(line), left)))


def test_pointless_moves_are_dropped():
    assert tidy("AH-4 AH-2 AS-4 2H-x", 0) == "2H-x"


@pytest.mark.parametrize(("line", "cause"), [("AH-x", "not legal"), ("AS-4", "does not leave 0")])
def test_a_line_that_the_rules_do_not_bear_out_is_never_returned(line, cause):
    with pytest.raises(AssertionError, match=cause):
        tidy(line, 0)
