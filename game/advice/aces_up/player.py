"""Hint for Aces Up: search every way to play the turn, and rate the table that each leaves.

Following it ends the game, because every hint discards a card, deals, or lifts a card off another
into a gap. A card that lies at the bottom of a column is never lifted again.
"""

from functools import cached_property

from game.advice.aces_up.turn_search import Ending, TurnSearch
from game.advice.search.columns import COLUMNS
from game.advice.search.network import Network
from game.advice.search.outlook import Outlook
from game.advice.search.weighing import Weighing
from game.rules import Rules
from game.rules.legality import strength
from game.table import DRAW, Move, View
from game.work import Work


class AcesUpWeighing(Weighing):
    def __init__(self, rules: Rules, network: Network, view: View) -> None:
        self._rules, self._network, self._view = rules, network, view

    @cached_property
    def _turn(self) -> TurnSearch:
        return TurnSearch(self._rules, self._network, self._view)

    def evident(self) -> Work[list[Move]]:
        """The discards, lowest first as in `safe_move`."""
        yield
        return sorted(self._rules.discardable(self._view), key=lambda move: strength(move.card))

    def ranked(self) -> Work[list[Move]]:
        view = self._view
        if all(view.columns):
            return [DRAW]
        gap = COLUMNS[view.columns.index(())]
        legal = self._rules.legal_moves(view)
        moves = [move for move in legal if move == DRAW or move.to == gap]
        moves = [move for move in moves if not self._rules.is_lone(view, move)]
        merits = {}
        for move in moves if len(moves) > 1 else ():
            ending = yield from self._ending(move)
            # Of equal endings, the one that starts with the most discards is the easiest to see.
            merits[move] = ending.worth, ending.brevity, -sum(self._turn.settled(move)).bit_count()
        return sorted(merits, key=merits.__getitem__, reverse=True) or moves

    def outlook(self, move: Move) -> Work[Outlook]:
        return (yield from self._ending(move)).outlook

    def is_idle(self, move: Move) -> bool:
        if move == DRAW:
            return False
        is_lift = move.to in COLUMNS and not self._rules.is_lone(self._view, move)
        return not is_lift or self._turn.settled(move) == self._turn.settled()

    def line(self, move: Move) -> Work[list[Move]]:
        rules, line = self._rules, [move]
        if move == DRAW:
            return line
        view = View(rules.apply(self._view, move))
        lifts = yield from self._turn.best_lifts(self._turn.settled(move))
        while (discard := rules.safe_move(view)) or lifts:
            line.append(discard or Move(lifts.pop(0), COLUMNS[view.columns.index(())]))
            view = View(rules.apply(view, line[-1]))
        return line

    def _ending(self, move: Move) -> Work[Ending]:
        turn = self._turn
        if move == DRAW:
            return (yield from turn.ending_at(turn.start))
        ending = yield from turn.best_ending(turn.settled(move))
        return ending.one_move_longer if move.to in COLUMNS else ending
