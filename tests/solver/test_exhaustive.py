"""The solver's shortcuts against search that has none."""

import pytest

from game.advice.alternating.bottleneck import Bottleneck
from game.advice.search.effort import Effort
from game.advice.search.frontier import explore
from game.advice.solver import fewest_left, solve
from game.rules import RULE_SETS
from game.work import completed
from tests.helpers import CASES, FIRST_SIX, played
from tests.solver.oracle import exhaustive_fewest, late_position, left_after, played_position

MOST_POSITIONS = 600
SEEDS = range(1, 31)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "lone_moves"), [*((game, True) for game in FIRST_SIX), ("aces-up", False)]
)
def test_verdicts_and_best_scores_of_late_positions(game, lone_moves):
    rules = RULE_SETS[game]
    positions = [late_position(rules, seed, 12 + seed % 8) for seed in SEEDS]
    positions += [played_position(rules, seed) for seed in SEEDS]
    verdicts = []
    for position in positions:
        fewest = exhaustive_fewest(rules, position, MOST_POSITIONS, lone_moves)
        if fewest is None:
            continue
        verdicts.append(completed(solve(rules, position, lone_moves=lone_moves)).verdict)
        assert verdicts[-1] == ("unwinnable" if fewest else "winnable"), position
        best = completed(fewest_left(rules, position, lone_moves=lone_moves))
        assert (best.left, best.proved) == (fewest, True), position
        assert left_after(rules, position, best.line) == fewest
    assert min(verdicts.count("winnable"), verdicts.count("unwinnable")) >= 3


@pytest.mark.parametrize("front", [1, 2, 5, 6, 12, 34])
def test_the_easier_canfield_is_won_wherever_the_real_one_is(front):
    for case in CASES["canfield"]["wins"]:
        positions = played("canfield", case["deal"], case["line"]).positions
        for position in [position for position in positions if position.reserve][::5]:
            effort = Effort(1_000, to_beat=1)
            completed(explore(Bottleneck(position, front), effort))
            assert effort.has_line or not effort.is_proved


@pytest.mark.parametrize("deal", [1, 6, 7])
def test_the_easier_canfield_refutes_deals_too_large_to_search(deal):
    history = played("canfield", deal)
    assert completed(solve(history.rules, history.position, 20_000)).verdict == "unwinnable"
