"""Hint for a set-up position with face-down cards where the engines expect to see them.

An engine is asked about guesses, which are made from the view alone.
"""

from game.advice.search.guesses import guesses
from game.advice.search.outlook import Outlook, ended_with, mean_of
from game.advice.search.weighing import Player, Weighing
from game.rules import Rules
from game.table import DRAW, Move, View, view_of
from game.work import Work

GUESSES = 12


class GuessingWeighing(Weighing):
    is_quick = False

    def __init__(self, rules: Rules, player: Player, view: View) -> None:
        self._rules, self._view = rules, view
        guessed = map(view_of, guesses(view, GUESSES))
        self._weighings = [player(each) for each in guessed if rules.status(each) == "playing"]

    def evident(self) -> Work[list[Move]]:
        return (yield from self._weighings[0].evident()) if self._weighings else []

    def ranked(self) -> Work[list[Move]]:
        if not self._weighings:  # Each guess is a dead end, but the stock has more to show.
            return [DRAW]
        moves = yield from self._weighings[0].ranked()
        # With a waste, moves can be undone, and two guesses could disagree for ever.
        if "waste" in self._rules.piles or len(moves) == 1:
            return moves
        worths = {}
        for move in moves:
            worths[move] = (yield from self.outlook(move)).worth
        return sorted(moves, key=worths.__getitem__, reverse=True)

    def outlook(self, move: Move) -> Work[Outlook]:
        outlooks = []
        for weighing in self._weighings:
            outlooks.append((yield from weighing.outlook(move)))
        return mean_of(outlooks or [ended_with(self._rules.cards_left(self._view))])

    def is_idle(self, move: Move) -> bool:
        return all(weighing.is_idle(move) for weighing in self._weighings)

    def line(self, move: Move) -> Work[list[Move]]:
        """An engine's line would play guessed cards."""
        yield
        return [move]
