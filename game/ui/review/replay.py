"""A finished line to step through. Undo and redo move along it, and nothing else does."""

from typing import Self

from game.errors import InputError
from game.messages import worded
from game.notation import move_words, parse_moves
from game.records.games.history import History
from game.records.statistics.results import MOST_MOVES
from game.rules import Rules
from game.table import view_of
from game.ui.events import Advanced
from game.ui.session import Session


class Replay(Session):
    look = "replay"
    offers_finish = False

    def __init__(self, deal: int, played: History, *, by_hint: bool = False) -> None:
        super().__init__(played.move_by_move(played.move_count))
        self.deal: int = deal
        self.line = played.moves
        self.has_hint_played = by_hint
        self.running = False
        self.seek(0)

    @classmethod
    def from_text(cls, rules: Rules, deal: int, moves: str, *, by_hint: bool = False) -> Self:
        if len(move_words(moves)) > MOST_MOVES:
            raise InputError(worded("replay.too_long", most=MOST_MOVES))
        played = History(rules, rules.start(deal), [parse_moves(moves)])
        return cls(deal, played, by_hint=by_hint)

    @property
    def accepts_moves(self) -> bool:
        return False

    def deselect(self) -> None:
        """The caption stays, whatever is tapped."""

    def seek(self, cursor: int) -> None:
        self.running = False
        if self.history.seek(cursor):
            self._report_move(Advanced())
        self.say(self._caption())

    def undo(self) -> None:
        self.seek(self.history.cursor - 1)

    def redo(self) -> None:
        self.seek(self.history.cursor + 1)

    def play_from(self, cursor: int, caption: str) -> None:
        self.seek(cursor)
        self.say(caption)
        self.running = True

    def play_or_pause(self) -> None:
        running = not self.running
        if running and self._at_end:
            self.seek(0)
        self.running = running and not self._at_end

    def advance(self) -> None:
        self.redo()
        self.running = not self._at_end

    @property
    def _at_end(self) -> bool:
        return self.history.cursor == len(self.line)

    def _caption(self) -> str:
        history, cursor = self.history, self.history.cursor
        if cursor == 0:
            return worded("replay.start", count=len(self.line))
        if self._at_end:
            return worded("replay.end", count=history.cards_left)
        return self.rules.describe(view_of(history.positions[cursor - 1]), self.line[cursor - 1])


class ShownWin(Replay):
    """The solver's way on from the player's position. It is nobody's game, so it has no review."""
