"""The search behind "Finish the game", which runs unasked once no card is unseen."""

from collections.abc import Sequence

from game.advice.finish import winning_line
from game.records.games.history import History
from game.table import Move, is_all_seen, view_of
from game.ui.job import Job
from game.work import Work


class Finish:
    """What is known of finishing from one position."""

    def __init__(
        self, line: Sequence[Move] = (), search: Work[list[Move] | None] | None = None
    ) -> None:
        self.line = list(line)
        """Moves that win, once some are known."""
        self.job = Job("", lambda _: self._keep(search), is_awaited=False) if search else None

    @property
    def is_searching(self) -> bool:
        return self.job is not None and not self.job.done

    def after(self, step: list[Move], history: History) -> "Finish":
        """For the position that the step has led to. If it followed the line, the rest holds."""
        if step and self.line[: len(step)] == step:
            return Finish(self.line[len(step) :])
        view = view_of(history.position)
        if history.status == "playing" and is_all_seen(view):
            return Finish(search=winning_line(history.rules, view))
        return Finish()

    def _keep(self, search: Work[list[Move] | None]) -> Work[None]:
        self.line = (yield from search) or []

    def wait(self) -> Work[None]:
        while self.job and not self.job.done:
            self.job.advance()
            yield
