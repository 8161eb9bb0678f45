"""Another try at a choice of a reviewed game, and playing on from there. None of it is recorded."""

from game.messages import worded
from game.records.games.history import History
from game.table import Move
from game.ui.job import Job
from game.ui.review.panel_words import PanelWords
from game.ui.review.retry import Retry
from game.work import Work


class SecondTry(Retry):
    look = "second-try"

    def __init__(
        self, deal: int, to_the_fault: History, so_far: History | None = None, *, by_hint: bool
    ) -> None:
        """The first game's moves end with the faulted one. Hint may have made some."""
        self._start = self._asks_until = to_the_fault.move_count - 1
        super().__init__(so_far or to_the_fault.move_by_move(self._start))
        self.deal: int = deal
        self.to_the_fault = to_the_fault
        self.faulted = to_the_fault.moves[-1]
        self.has_hint_played = self._did_hint_start = by_hint
        self._has_hint_played_on = False

    def again(self) -> "SecondTry":
        return SecondTry(self.deal, self.to_the_fault, by_hint=self._did_hint_start)

    @property
    def is_asking(self) -> bool:
        return self.history.move_count <= self._asks_until

    @property
    def can_undo(self) -> bool:
        return self.history.move_count > self._start

    @property
    def withholds_help(self) -> bool:
        return self.is_asking

    @property
    def words(self) -> PanelWords:
        if self.is_asking:
            return PanelWords(worded("retry.title"), worded("retry.task"))
        if self.status == "playing":
            return PanelWords(worded("retry.playing"), worded("retry.play_on"))
        ending = _ending(self.history.cards_left, self._has_hint_played_on)
        return PanelWords(worded("retry.playing"), ending)

    def play(self, step: list[Move], *, by_hint: bool = False) -> None:
        if self.is_asking:
            self.job = Job(
                worded("job.checking"),
                lambda _: self._check(step),
                needs_weights=True,
                ends_on_input=True,
            )
        else:
            self._has_hint_played_on |= by_hint
            super().play(step, by_hint=by_hint)

    def go_to(self, cursor: int) -> bool:
        """No further back than the choice."""
        return super().go_to(max(cursor, self._start))

    def _check(self, step: list[Move]) -> Work[None]:
        answer = yield from self._answer_to(step[0])
        if answer.kind in ("right", "before"):
            self._asks_until = self.history.move_count + len(step) * (answer.kind == "before")
            super().play(step)
            self.say(answer.words)


def _ending(left: int, by_hint: bool) -> str:
    if by_hint:
        return worded("retry.hints_end", count=left)
    return worded("retry.end", count=left)
