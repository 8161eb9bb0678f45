"""Runs the jobs of the session on a table, and fetches the weights that some of them need."""

from collections.abc import Callable

from pyodide.ffi import JsException

from game.browser import weights
from game.browser.dom import Bindings
from game.browser.job_runner import JobRunner
from game.rules import Rules
from game.ui.job import Job
from game.ui.switcher import Switcher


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
        self._fetching: set[Rules] = set()
        self._fetched_ahead: set[Rules] = set()

    def wake(self) -> None:
        self._fetch_weights()
        self._jobs.wake()

    def _ready_job(self) -> Job | None:
        session = self._switcher.session
        job = session.work
        return None if job and job.needs_weights and not weights.are_ready(session.rules) else job

    def _after_slice(self, job: Job) -> None:
        if job.done:
            self._on_change()
        else:
            self._on_progress(job.progress)

    def _fetch_weights(self) -> None:
        """When a job needs them, and once ahead of that, after the first move."""
        session = self._switcher.session
        rules = session.rules
        if weights.are_ready(rules) or rules in self._fetching:
            return
        is_time = self._switcher.play and session.shown_count and rules not in self._fetched_ahead
        if is_time or (session.work and session.work.needs_weights):
            self._fetching.add(rules)
            self._fetched_ahead.add(rules)
            self._bindings.run(self._load(rules))

    async def _load(self, rules: Rules) -> None:
        try:
            await weights.load(rules)
        except JsException as error:
            session = self._switcher.session
            job = session.work
            # Unseen work simply waits for the next try.
            if session.rules is rules and job and job.needs_weights and job.label:
                session.cancel()
                session.say(f"Help could not be loaded. {error.message}", warning=True)
                self._on_change()
        finally:
            self._fetching.discard(rules)
        self._jobs.wake()
