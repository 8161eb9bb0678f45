"""What every search keeps: the nodes it has spent, and the best line it has found."""

from collections.abc import Callable
from typing import TypeAlias

Progress: TypeAlias = Callable[[float], object]
"""Is told how much of the budget is spent, from 0 to 1."""

Trail: TypeAlias = "tuple[Trail, int, int] | None"
"""The steps that led to a node, last first: the trail before, then two numbers for the step."""

NODES_A_SLICE = 40


class Effort:
    def __init__(self, budget: int, left: int, *, wins_only: bool, progress: Progress | None):
        self.nodes = 0
        self.left = left
        """The fewest cards left so far, at the end of `trail`."""
        self.trail: Trail = None
        self.bar = 1 if wins_only else left + 1
        """Only a line that leaves fewer cards than this is of interest."""
        self.is_spent = False
        self._budget = budget
        self._progress = progress
        self._next_pause = 0

    def spend(self, nodes: int) -> bool:
        """Count nodes, and say whether it is time to yield."""
        self.nodes += nodes
        if self.nodes < self._next_pause:
            return False
        self._next_pause = min(self.nodes + NODES_A_SLICE, self._budget)
        self.is_spent = self.nodes >= self._budget
        if self._progress:
            self._progress(1.0 if self.is_spent else self.nodes / self._budget)
        return True

    def record(self, left: int, trail: Trail) -> None:
        """Keep a line that leaves fewer cards than the bar."""
        self.left = self.bar = left
        self.trail = trail

    @property
    def is_over(self) -> bool:
        return self.is_spent or self.bar == 0


def steps_of(trail: Trail) -> list[tuple[int, int]]:
    steps = []
    while trail:
        trail, what, where = trail
        steps.append((what, where))
    return steps[::-1]
