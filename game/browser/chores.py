"""Long work that is no search, such as reading a long record. It is done between frames too."""

from collections.abc import Callable
from itertools import islice

from game.browser.dom import Bindings
from game.browser.job_runner import JobRunner
from game.ui.job import Job
from game.work import Work


class Chores:
    def __init__(self, bindings: Bindings, after_each: Callable[[], None] = lambda: None) -> None:
        self._waiting: list[Job] = []
        self._after_each = after_each
        self._runner = JobRunner(bindings, self._next, self._after_slice)

    def add(self, work: Work[None]) -> None:
        self._waiting.append(Job("", lambda _progress: work))
        self._runner.wake()

    def replace(self, work: Work[None], *, steps_now: int) -> None:
        """In place of whatever is not finished. It is begun at once."""
        self.clear()
        for _ in islice(work, steps_now):
            pass
        self.add(work)

    def clear(self) -> None:
        self._waiting.clear()

    def _next(self) -> Job | None:
        self._waiting = [job for job in self._waiting if not job.done]
        return self._waiting[0] if self._waiting else None

    def _after_slice(self, job: Job) -> None:
        if job.done:
            self._after_each()
