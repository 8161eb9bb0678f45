"""Thinking that the page does a few milliseconds at a time, and can drop at any moment."""

from collections import deque
from collections.abc import Callable
from typing import TypeAlias

from game.work import Work

Progress: TypeAlias = Callable[[float], None]


class Job:
    """The work shows its own answer as it ends, so a job that is dropped leaves no trace."""

    def __init__(
        self,
        label: str,
        work: Callable[[Progress], Work[None]],
        *,
        needs_weights: bool = False,
        ends_on_input: bool = False,
        finds_hint: bool = False,
        is_awaited: bool = True,
    ) -> None:
        self.label = label
        """Shown beside the progress bar. A job without one works unseen."""
        self.needs_weights = needs_weights
        self.ends_on_input = ends_on_input
        """Other jobs last until the position changes."""
        self.finds_hint = finds_hint
        self.is_awaited = is_awaited
        """Otherwise the player would not notice if it never ran."""
        self.done = False
        # If the work held the job itself, a dropped job would linger until Python next tidied up.
        self._reports = deque([0.0], maxlen=1)
        self._steps = work(self._reports.append)

    @property
    def progress(self) -> float:
        return self._reports[0]

    def advance(self) -> None:
        self.done = True  # Also if the step raises, so that a fault is not met again and again.
        self.done = next(self._steps, self) is self
