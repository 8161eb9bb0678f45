"""Positions to try Hint on: those that it reaches itself, and those that careless play leaves."""

from functools import cache

from game.advice.hints import ranked_hints, weighing_of
from game.rules import RULE_SETS
from game.table import view_of
from game.work import completed
from tests.helpers import played, position, random_positions, winning
from tests.solver.oracle import pass_of


def hints_at(rules, current):
    return completed(ranked_hints(rules, view_of(current)))


def hints_for(game, setup):
    return hints_at(RULE_SETS[game], position(game, setup))


def moves_at(rules, current):
    """Those of its hints, without the cost of their reasons."""
    if rules.status(current) != "playing":
        return []
    return completed(weighing_of(rules, view_of(current)).hints())


def followed(rules, current):
    """Each position with Hint's moves, to the end of the game. Fails if play goes in circles."""
    met = set()
    while True:
        assert current not in met
        met.add(current)
        moves = moves_at(rules, current)
        yield current, moves
        if not moves:
            return
        current = rules.apply(current, moves[0])
        current = current._replace(pass_number=pass_of(rules, current))


@cache
def games(game):
    """Whole games: from the deal, from the middle of random play, and from near a win."""
    rules = RULE_SETS[game]
    starts = []
    for deal in range(1, 21 if rules.family == "aces-up" else 7):
        wandering = list(random_positions(rules, deal, 120))
        starts += [wandering[0], wandering[len(wandering) // 3], wandering[len(wandering) * 2 // 3]]
    deal, line = winning(game)
    for share in (0.5, 0.7, 0.9):
        starts.append(played(game, deal, " ".join(line[: int(share * len(line))])).position)
    return [list(followed(rules, start)) for start in starts]


def moments(game):
    return [moment for moments in games(game) for moment in moments]
