"""What every search keeps: the nodes it has spent, and the best line it has found."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from game.table import Move
from game.work import Work

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

LineToCome: TypeAlias = Work[list[Move]]
"""What a solver returns: the further work of turning its trail into moves, if they are wanted."""

Progress: TypeAlias = Callable[[float], object]
"""Is told how much of the budget is spent, from 0 to 1."""

Trail: TypeAlias = "tuple[Trail, int, int] | None"
"""The steps that led to a node, last first: the trail before, then two numbers for the step."""

_NODES_A_SLICE = 32


class Effort:
    def __init__(self, budget: int, to_beat: int, progress: Progress | None = None) -> None:
        self.budget = budget
        self.nodes = 0
        self.to_beat = to_beat
        """Only a line that leaves fewer cards than this is of interest: 1 asks for a win."""
        self.floor = 0
        """No line can leave fewer cards than this."""
        self.has_line = False
        """Whether `trail` leads somewhere. If so, it leaves exactly `to_beat` cards."""
        self.trail: Trail = None
        self.is_over = False
        self._progress = progress
        self._next_pause = 0

    def spend(self, nodes: int) -> bool:
        """Count nodes, and say whether it is time to yield."""
        self.nodes += nodes
        if self.nodes < self._next_pause:
            return False
        self._next_pause = min(self.nodes + _NODES_A_SLICE, self.budget)
        self.is_over |= self.nodes >= self.budget
        if self._progress:
            self._progress(min(1.0, self.nodes / max(1, self.budget)))
        return True

    def record(self, left: int, trail: Trail) -> None:
        """Keep a line that leaves fewer cards than `to_beat`."""
        self.to_beat, self.trail, self.has_line = left, trail, True
        self.is_over |= self.is_proved

    def rule_out(self, floor: int) -> None:
        """Note that no line leaves fewer cards than this."""
        self.floor = max(self.floor, floor)
        self.is_over |= self.is_proved

    @property
    def is_proved(self) -> bool:
        return self.to_beat <= self.floor

    @property
    def verdict(self) -> Verdict:
        """For an effort that asked for a win."""
        if self.has_line:
            return "winnable"
        return "unwinnable" if self.is_proved else "unknown"


def steps_of(trail: Trail) -> list[tuple[int, int]]:
    steps = []
    while trail:
        trail, what, where = trail
        steps.append((what, where))
    return steps[::-1]
