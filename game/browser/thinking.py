"""Runs the jobs of the session on a table, and fetches the code and weights that they need."""

from collections.abc import Callable

from pyodide.ffi import JsException
from pyscript import window

from game.advice.search.freeing import left_to_free
from game.browser import later_code, weights
from game.browser.chores import Chores
from game.browser.dom import Bindings
from game.browser.job_runner import JobRunner
from game.rules import Rules
from game.ui.job import Job
from game.ui.switcher import Switcher

SETTLING_MS = 4000
"""Hint is fetched after the first move, or after this long. Chromium keeps Python's machine code
for the next visit only once it has had two seconds with nothing new to compile."""
RETRY_MS = 3000


class Thinking:
    def __init__(
        self,
        bindings: Bindings,
        switcher: Switcher,
        on_progress: Callable[[float], None],
        on_change: Callable[[], None],
    ) -> None:
        self._bindings = bindings
        self._switcher = switcher
        self._on_progress = on_progress
        self._on_change = on_change
        self._jobs = JobRunner(bindings, self._ready_job, self._after_slice)
        self._chores = Chores(bindings)
        self._fetching: set[Rules] = set()
        self._fetched_ahead: set[Rules] = set()
        self._has_settled = False
        self._count_at_start = switcher.session.shown_count
        self._retry = bindings.timer(self._fetch)
        bindings.timer(self._settle).start(SETTLING_MS)
        bindings.listen(window, "online", lambda _event: self._fetch())

    def wake(self) -> None:
        while left_to_free:
            self._chores.add(left_to_free.pop())
        self._fetch()
        self._jobs.wake()

    def _settle(self) -> None:
        self._has_settled = True
        self._fetch()

    def _ready_job(self) -> Job | None:
        job = self._switcher.session.work
        return job if job and self._can_run(job) else None

    def _can_run(self, job: Job) -> bool:
        rules = self._switcher.session.rules
        return weights.are_ready(rules) if job.needs_weights else later_code.is_ready()

    def _after_slice(self, job: Job) -> None:
        if job.done:
            self._on_change()
        else:
            self._on_progress(job.progress)

    def _fetch(self) -> None:
        """Whenever a job is waiting, and for the player's own game once ahead of that."""
        rules, job = self._switcher.session.rules, self._switcher.session.work
        if rules in self._fetching:
            return
        is_time = self._has_settled or self._switcher.session.shown_count != self._count_at_start
        if job and not self._can_run(job):
            with_weights = job.needs_weights
        elif is_time and self._switcher.play and rules not in self._fetched_ahead:
            self._fetched_ahead.add(rules)
            with_weights = not weights.are_ready(rules)
        else:
            return
        self._fetching.add(rules)
        self._bindings.run(self._load(rules, with_weights))

    async def _load(self, rules: Rules, with_weights: bool) -> None:
        try:
            await (weights.load(rules) if with_weights else later_code.load())
        except JsException as error:
            self._wait_for_the_line(rules, error.message)
            self._fetching.discard(rules)
            self._jobs.wake()
        else:
            self._fetching.discard(rules)
            if self._switcher.session.stop_waiting():
                self._on_change()
            self.wake()

    def _wait_for_the_line(self, rules: Rules, reason: str) -> None:
        """The job stays, and runs once what it needs has come."""
        session = self._switcher.session
        job = session.work
        if session.rules is rules and job and job.is_awaited and not self._can_run(job):
            self._retry.start(RETRY_MS)
            if session.wait_for_help(reason):
                self._on_change()
