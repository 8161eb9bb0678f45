"""Answers embedding.html, which asks whether a snippet would work before it offers one."""

from game.browser.dom import Bindings, Js, plain
from game.browser.job_runner import JobRunner
from game.records.system import System
from game.ui.job import Job
from game.ui.request import Request
from game.work import Work


class SnippetChecker:
    def __init__(self, bindings: Bindings, system: System) -> None:
        self._system = system
        self._job: Job | None = None
        self._runner = JobRunner(bindings, self._unfinished_job, lambda _job: None)

    def start(self, request: Request, on_answer: Js) -> None:
        """Any earlier question goes unanswered."""
        self._job = Job("", lambda _: self._answer(request, on_answer))
        self._runner.wake()

    def _unfinished_job(self) -> Job | None:
        return None if self._job is None or self._job.done else self._job

    def _answer(self, request: Request, on_answer: Js) -> Work[None]:
        from game.ui.learn.snippet_check import check  # It brings the solver.

        on_answer(plain((yield from check(request, self._system.today()))))
