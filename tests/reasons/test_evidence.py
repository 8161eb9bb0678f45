"""Every reason's evidence is played out, for Hint's move against any other."""

import os
import random
from collections import Counter
from itertools import accumulate

import pytest

from game.advice.hints import reason_for, weighing_of
from game.rules import RULE_SETS, find_rules
from game.table import view_of
from game.work import completed
from tests.general.small_games import SMALL_GAMES
from tests.reasons.referee import check
from tools.coaching.players import careless_game

ROUNDS = int(os.environ.get("UPCARD_ROUNDS", "1"))
HOUSE_RULES = ["acme,passes=3", "canfield,take_back=yes", "freecell,cells=2", "golf,passes=2"]
GAMES = RULE_SETS | SMALL_GAMES | {game: find_rules(game) for game in HOUSE_RULES}


def choices(rules, wanted):
    """From careless games: positions, each with Hint's move and another that is legal."""
    chance, found = random.Random(1), 0
    for deal in range(1, 1000):
        positions = list(
            accumulate(careless_game(rules, deal), rules.apply, initial=rules.start(deal))
        )
        for position in chance.sample(positions[:-1], min(6, len(positions) - 1)):
            weighing = weighing_of(rules, view_of(position))
            for move in completed(weighing.hints())[:1]:
                others = [each for each in rules.legal_moves(position) if each != move]
                others = [each for each in others if not weighing.is_idle(each)]
                yield position, weighing, move, None
                if others:
                    yield position, weighing, move, chance.choice(others)
                    found += 1
            if found == wanted:
                return


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_what_a_reason_reports_happens_on_the_table(game):
    rules, met = GAMES[game], Counter()
    wanted = ROUNDS * (60 if game in ("aces-up", "acme") else 8 if rules.is_open else 14)
    for position, weighing, move, other in choices(rules, wanted):
        reason = completed(reason_for(rules, view_of(position), weighing, move, other))
        met[check(rules, position, move, other, reason)] += 1
    assert sum(met[contrast] for contrast in ("never", "not", "not sure", "slower")) > 0
