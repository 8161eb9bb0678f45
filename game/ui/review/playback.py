"""Moves to watch. Undo and redo step along them, and no card can be played."""

from game.ui.events import Advanced
from game.ui.session import Session


class Playback(Session):
    look = "replay"
    offers_finish = False
    running = False
    """While this is set, `advance` is called at every beat."""

    @property
    def accepts_moves(self) -> bool:
        return False

    @property
    def place(self) -> int:
        return self.history.cursor

    @property
    def last_place(self) -> int:
        return self.history.step_count

    def deselect(self) -> None:
        """The caption stays, whatever is tapped."""

    def seek(self, cursor: int) -> None:
        self.running = False
        if self.history.seek(cursor):
            self._report_move(Advanced())

    def undo(self) -> None:
        self.seek(self.place - 1)

    def redo(self) -> None:
        self.seek(self.place + 1)

    def play_or_pause(self) -> None:
        running = not self.running
        if running and self.place == self.last_place:
            self.seek(0)
        self.running = running and self.place < self.last_place

    def advance(self) -> None:
        self.redo()
        self.running = self.place < self.last_place
