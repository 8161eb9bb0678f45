"""A second opinion late in a game built in suit: solve guesses at the unseen cards.

By then a win hangs on exact sequences, which the solver sees and the network does not. Earlier,
solving costs too much, and flatters moves that would work only if the cards were known.
"""

from game.advice.guesses import guesses
from game.advice.hints.lookahead import HOPELESS, WON, Line
from game.advice.hints.network import SCALE
from game.advice.hints.translation import first_move
from game.advice.search import Search
from game.advice.solver import judge
from game.cards import UNSEEN
from game.rules import Rules
from game.table import Move, Position, View

LATE = 6
"""Trials start when fewer cards than this have yet to be seen in the stock."""
GUESSES = 12
BUDGET = 4800
"""The solver's nodes for one move, shared between the guesses."""
MARGIN = 3 * SCALE // 2
"""A line is tried only if its log odds are within this of the best."""
WORTH = 10 * SCALE
"""Winning in every guess instead of none is worth this much in log odds."""

_POINTS = {"winnable": 2, "unknown": 1, "unwinnable": 0}


def reranked(rules: Rules, view: View, lines: list[Line]) -> Search[list[Line]]:
    """The lines, with the one that does best in trials moved to the front."""
    rivals = [line for line in lines[1:] if line.value > lines[0].value - MARGIN]
    if not rivals or view.stock.count(UNSEEN) >= LATE or not HOPELESS < lines[0].value < WON // 2:
        return lines
    positions = list(guesses(view, GUESSES))
    budget, point = BUDGET // len(positions), WORTH // (2 * len(positions))

    def trial(position: Position, move: Move) -> Search[int]:
        yield
        return _POINTS[(yield from judge(rules, rules.apply(position, move), budget))]

    leader, scores = lines[0], {}
    for position in positions:
        scores[position] = yield from trial(position, first_move(view, leader.steps[0]))
    for rival in rivals:
        move, its_scores = first_move(view, rival.steps[0]), {}
        # The rival starts as if it won every guess. The leader's worst will show soonest if not.
        lead = rival.value - leader.value + point * (2 * len(positions) - sum(scores.values()))
        for position in sorted(positions, key=scores.__getitem__):
            if lead <= 0:
                break
            its_scores[position] = yield from trial(position, move)
            lead -= point * (2 - its_scores[position])
        if lead > 0:
            leader, scores = rival, its_scores
    return [leader, *(line for line in lines if line is not leader)]
