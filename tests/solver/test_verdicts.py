"""The solver against answers that were computed independently."""

import pytest

from game.advice.solver import fewest_left, judge, solve
from game.rules import RULE_SETS
from game.work import completed
from tests.helpers import CASES, FIRST_SIX, played
from tests.solver.oracle import left_after, lone_moves_in, verdicts, wins

SAMPLE = 40
BUDGET = 8_000


def start_of(game, deal):
    return RULE_SETS[game], RULE_SETS[game].start(deal)


@pytest.mark.slow
@pytest.mark.parametrize("game", FIRST_SIX)
def test_a_sample_of_verdicts_agrees_and_its_lines_win(game):
    known = verdicts(game)
    decided = 0
    for deal in list(known)[:: len(known) // SAMPLE][:SAMPLE]:
        rules, start = start_of(game, deal)
        verdict, line, _ = completed(solve(rules, start, BUDGET))
        assert verdict in (known[deal], "unknown"), deal
        assert wins(rules, start, line) if verdict == "winnable" else line == []
        decided += verdict != "unknown"
    assert decided >= 0.8 * SAMPLE


def test_aces_up_without_lone_moves():
    known = verdicts("aces-up-without-lone-moves")
    for deal in range(1, SAMPLE + 1):
        rules, start = start_of("aces-up", deal)
        verdict, line, _ = completed(solve(rules, start, lone_moves=False))
        assert verdict == known[deal], deal
        assert lone_moves_in(rules, start, line) == []


@pytest.mark.parametrize(
    ("game", "deals"),
    [
        pytest.param("aces-up", [3, 5, 9, 16], id="a lone move"),
        pytest.param("aces-up", [26, 29], id="dealing on to a gap"),
        pytest.param("acme", [8, 20, 23], id="not filling a gap from the reserve"),
        pytest.param("acme", [57, 59], id="not building the waste's card"),
        pytest.param("acme", [320, 328], id="not building the reserve's card"),
        pytest.param("acme", [33, 388, 400], id="moving a column's card to a gap"),
    ],
)
def test_wins_that_need_an_unlikely_move_are_found(game, deals):
    assert {completed(judge(*start_of(game, deal))) for deal in deals} == {"winnable"}


@pytest.mark.parametrize("game", FIRST_SIX)
def test_no_position_on_a_known_winning_line_is_called_lost(game):
    for case in CASES[game]["wins"]:
        history = played(game, case["deal"], case["line"])
        for position in history.positions[::7]:
            assert completed(judge(history.rules, position, 2_000)) != "unwinnable"


@pytest.mark.parametrize("game", FIRST_SIX)
def test_the_best_scores_of_lost_deals(game):
    for case in CASES[game]["losses"]:
        rules, start = start_of(game, case["deal"])
        best = completed(fewest_left(rules, start))
        assert (best.left, best.proved) == (case["fewest_left"], True)
        assert left_after(rules, start, best.line) == best.left
