"""The moves of a deal, to step through."""

from typing import Self

from game.errors import InputError
from game.messages import worded
from game.notation import move_words, parse_moves
from game.records.games.history import History
from game.records.statistics.results import MOST_MOVES
from game.rules import Rules
from game.table import view_of
from game.ui.review.playback import Playback


class Replay(Playback):
    def __init__(self, deal: int, played: History, *, by_hint: bool = False) -> None:
        super().__init__(played.move_by_move(played.move_count))
        self.deal: int = deal
        self.line = played.moves
        self.has_hint_played = by_hint
        self.seek(0)

    @classmethod
    def from_text(cls, rules: Rules, deal: int, moves: str, *, by_hint: bool = False) -> Self:
        if len(move_words(moves)) > MOST_MOVES:
            raise InputError(worded("replay.too_long", most=MOST_MOVES))
        played = History(rules, rules.start(deal), [parse_moves(moves)])
        return cls(deal, played, by_hint=by_hint)

    def seek(self, cursor: int) -> None:
        super().seek(cursor)
        self.say(self._caption())

    def play_from(self, cursor: int, caption: str) -> None:
        self.seek(cursor)
        self.say(caption)
        self.running = True

    def _caption(self) -> str:
        history, cursor = self.history, self.history.cursor
        if cursor == 0:
            return worded("replay.start", count=len(self.line))
        if cursor == len(self.line):
            return worded("replay.end", count=history.cards_left)
        return self.rules.describe(view_of(history.positions[cursor - 1]), self.line[cursor - 1])


class ShownWin(Replay):
    """The solver's way on from the player's position. It is nobody's game, so it has no review."""
