"""The general solver, against search with no shortcuts and against other people's verdicts."""

from itertools import islice

import pytest

from game.advice.solver import fewest_left, solve
from game.rules import RULE_SETS
from game.work import completed
from tests.general.small_games import SMALL_GAMES
from tests.solver.oracle import left_after, verdicts, wins

pytestmark = pytest.mark.slow


def fewest_by_trying_all(rules, start, most=1500):
    met, waiting, fewest = {start}, [start], rules.cards_left(start)
    while waiting and fewest and len(met) < most:
        position = waiting.pop()
        for move in reversed(rules.legal_moves(position)):
            after = rules.apply(position, move)
            after = after if rules.passes else after._replace(pass_number=1)
            if after not in met:
                met.add(after)
                waiting.append(after)
                fewest = min(fewest, rules.cards_left(after))
    return None if waiting and fewest else fewest


@pytest.mark.parametrize("name", SMALL_GAMES)
def test_the_best_score_on_a_small_pack_is_that_of_trying_every_line(name):
    rules = SMALL_GAMES[name]
    starts = map(rules.start, range(1, 100))
    known = ((start, fewest_by_trying_all(rules, start)) for start in starts)
    decided = list(islice((each for each in known if each[1] is not None), 12))
    for start, fewest in decided:
        best = completed(fewest_left(rules, start))
        assert (best.left, best.proved) == (fewest, True), start
        assert left_after(rules, start, best.line) == fewest
    assert len(decided) == 12


@pytest.mark.parametrize("game", ["klondike", "klondike-3", "bakers-game", "golf", "tripeaks"])
def test_a_sample_of_verdicts_agrees_and_its_lines_win(game):
    rules, found = RULE_SETS[game], []
    for deal, known in islice(verdicts(game).items(), 12):
        verdict, line, _ = completed(solve(rules, rules.start(deal), 6_000))
        assert verdict in (known, "unknown"), deal
        assert wins(rules, rules.start(deal), line) == (verdict == "winnable")
        found.append(verdict)
    assert "winnable" in found


@pytest.mark.parametrize("game", ["spider-1", "spider-2"])
def test_a_game_of_two_packs_is_won_by_following_plans(game):
    rules = RULE_SETS[game]
    assert wins(rules, rules.start(1), completed(solve(rules, rules.start(1))).line)


def test_the_freecell_deal_that_nobody_can_win_is_proved_lost():
    rules = RULE_SETS["freecell"]
    assert completed(solve(rules, rules.start(11982))).verdict == "unwinnable"
