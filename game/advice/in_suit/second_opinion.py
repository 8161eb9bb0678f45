"""A second opinion late in a game built in suit: solve guesses at the unseen cards.

By then a win hangs on exact sequences, which the solver sees and the network does not. Earlier,
solving costs too much, and flatters moves that would work only if the cards were known.
"""

from game.advice.acme.lookahead import HOPELESS
from game.advice.in_suit.solver import search
from game.advice.search.effort import Effort
from game.advice.search.guesses import guesses
from game.advice.search.outlook import SCALE, SURE, Outlook, log_odds_of
from game.cards import UNSEEN
from game.rules import Rules
from game.table import Move, Position, View, is_all_seen
from game.work import Work

LATE = 12
"""Solving starts when fewer cards than this have yet to be seen in the stock."""
GUESSES = 32
BUDGET = 64000
"""The solver's nodes for one move, shared between the guesses."""
MARGIN = 3 * SCALE
"""A move is tried only if its log odds are within this of the best, or nothing is unseen."""
WORTH = 24 * SCALE
"""Winning in every guess instead of none is worth this much in log odds."""

_POINTS = {"winnable": 2, "unknown": 1, "unwinnable": 0}


def is_worthwhile(view: View, best: Outlook) -> bool:
    return is_all_seen(view) or (view.stock.count(UNSEEN) < LATE and best.chance > HOPELESS)


class SecondOpinion:
    def __init__(self, rules: Rules, view: View) -> None:
        self._rules, self._view = rules, view
        self._positions: list[Position] = []
        self._points: dict[tuple[Position, Move], int] = {}

    def share_won(self, move: Move) -> Work[int]:
        """The chance that a win is left after the move, for a player who knew every card."""
        points = 0
        for position in (yield from self._guesses()):
            points += yield from self._score(position, move)
        return SURE * points // (2 * len(self._positions))

    def reranked(self, outlooks: dict[Move, Outlook]) -> Work[list[Move]]:
        """The moves, with the one that does best over the guesses brought to the front."""
        odds = {move: log_odds_of(min(each.worth, SURE)) for move, each in outlooks.items()}
        leader, *others = outlooks
        margin = WORTH if is_all_seen(self._view) else MARGIN
        for rival in [move for move in others if odds[move] > odds[leader] - margin]:
            if (yield from self._overtakes(rival, leader, odds[leader] - odds[rival])):
                leader = rival
        return [leader, *(move for move in outlooks if move != leader)]

    def _overtakes(self, rival: Move, leader: Move, behind: int) -> Work[bool]:
        # The rival starts as if it won every guess. The leader's worst will show soonest if not.
        lead = WORTH * (SURE - (yield from self.share_won(leader))) // SURE - behind
        point = WORTH // (2 * len(self._positions))
        for position in sorted(self._positions, key=lambda each: self._points[each, leader]):
            if lead <= 0:
                break
            lead -= point * (2 - (yield from self._score(position, rival)))
        return lead > 2 * len(self._positions)  # Less could be rounding.

    def _guesses(self) -> Work[list[Position]]:
        if not self._positions:
            self._positions = list(guesses(self._view, GUESSES))
            yield
        return self._positions

    def _score(self, position: Position, move: Move) -> Work[int]:
        if (position, move) not in self._points:
            yield
            effort = Effort(BUDGET // len(self._positions), to_beat=1)
            yield from search(self._rules, self._rules.apply(position, move), effort)
            self._points[position, move] = _POINTS[effort.verdict]
        return self._points[position, move]
