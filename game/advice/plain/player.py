"""Hint without a network: play as the greedy player does, unless a sure win lies another way.

Only once every card has been seen can a win be sure. So this wins every deal that the greedy player
wins, and may win more. Following it ends the game, because the greedy player's games end, and
because each move towards a sure win leaves a shorter way to it.
"""

from collections.abc import Iterable

from game.advice.greedy import Greedy
from game.advice.plain import reasons
from game.advice.search.guesses import guesses
from game.advice.search.outlook import WON, Outlook, ended_with, mean_of
from game.advice.search.weighing import Weighing, why_safe
from game.rules import Rules
from game.table import DRAW, Move, Position, View, is_all_seen, view_of
from game.work import Work

_MOST_POSITIONS = 60
"""How many positions near this one may be played out."""

_GUESSES = 24
"""An outlook is how the greedy player does on this many guesses at the unseen cards."""


class PlainWeighing(Weighing):
    is_quick = False

    def __init__(self, rules: Rules, greedy: Greedy, view: View) -> None:
        self._rules, self._greedy, self._view = rules, greedy, view
        self._winning_move: Move | None = None

    def evident(self) -> Work[list[Move]]:
        yield
        safe = self._rules.safe_move(self._view)
        return [safe] if safe else []

    def ranked(self) -> Work[list[Move]]:
        rules, view = self._rules, self._view
        if is_all_seen(view):
            self._winning_move = yield from _Endgame(rules, self._greedy).winning_move(view)
        moves = [self._winning_move, self._greedy(view)[0], *_useful_moves(rules, view)]
        return list(dict.fromkeys(filter(None, moves)))

    def outlook(self, move: Move) -> Work[Outlook]:
        rules, ends = self._rules, []
        if move == self._winning_move:
            return WON
        for position in guesses(self._view, _GUESSES):
            position = rules.apply(position, move)
            while rules.status(position) == "playing":
                position = rules.apply(position, self._greedy(view_of(position))[0])
                yield
            ends.append(ended_with(rules.cards_left(position)))
        return mean_of(ends)

    def is_idle(self, move: Move) -> bool:
        return self._rules.is_lone(self._view, move) or move == self._rules.safe_move(self._view)

    def reasons(self, move: Move, other: Move | None) -> Work[Iterable[str]]:
        rules, view = self._rules, self._view
        if move in (yield from self.evident()):
            return [why_safe(view, move)]
        if move == self._winning_move:
            return ["every card can then be brought home"]
        plan = self._greedy(view)
        return reasons.for_plan(rules, view, plan if plan[0] == move else [move])


def _useful_moves(rules: Rules, view: View) -> list[Move]:
    """Those that score or bring a card into play, each card to only one gap; and then the stock."""
    moves: dict[tuple[int, str], Move] = {}
    for move in rules.legal_moves(view):
        if move == DRAW or reasons.gain_of(rules, view, [move]):
            moves.setdefault((move.card, "gap" if view.is_gap(move.to) else move.to), move)
    return list(moves.values())


class _Endgame:
    """With every card seen, the greedy player's game can be played out ahead."""

    def __init__(self, rules: Rules, greedy: Greedy) -> None:
        self._rules, self._greedy = rules, greedy
        self._lost: set[Position] = set()

    def winning_move(self, view: View) -> Work[Move | None]:
        """The first move of a shortest way to a position from which the greedy player wins."""
        if (yield from self._greedy_wins(view)):
            return self._greedy(view)[0]
        met: set[Position] = {view}
        firsts = {self._rules.apply(view, move): move for move in self._moves(view)}
        # Each distance is tried whole or not at all. What is found is then found again next time.
        while firsts and len(met := met | firsts.keys()) <= _MOST_POSITIONS:
            further: dict[Position, Move] = {}
            for position, first in firsts.items():
                if (yield from self._greedy_wins(position)):
                    return first
                for move in self._moves(position):
                    further.setdefault(self._rules.apply(position, move), first)
            firsts = {position: first for position, first in further.items() if position not in met}
        return None

    def _moves(self, position: Position) -> list[Move]:
        """A safe move is the only one, since Hint would make it."""
        if safe := self._rules.safe_move(View(position)):
            return [safe]
        return [
            move
            for move in self._rules.legal_moves(position)
            if not self._rules.is_lone(position, move)
        ]

    def _greedy_wins(self, position: Position) -> Work[bool]:
        path = []
        while position not in self._lost and self._rules.status(position) == "playing":
            path.append(position)
            position = self._rules.apply(position, self._greedy(View(position))[0])
            yield
        if self._rules.is_won(position):
            return True
        self._lost.update(path)
        return False
