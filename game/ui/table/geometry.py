"""Places on the screen, in pixels."""

from collections.abc import Iterable, Sequence
from math import hypot
from typing import NamedTuple


class Point(NamedTuple):
    x: float
    y: float


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def middle(self) -> Point:
        return Point((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    def holds(self, point: Point) -> bool:
        return self.left <= point.x <= self.right and self.top <= point.y <= self.bottom

    def moved(self, across: float, down: float) -> "Area":
        return Area(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def overlap(self, other: "Area") -> float:
        """In square pixels."""
        across, down = self._shared(other)
        return max(0, across) * max(0, down)

    def distance_to(self, other: "Area") -> float:
        """Between their nearest edges."""
        across, down = self._shared(other)
        return hypot(min(0, across), min(0, down))

    def _shared(self, other: "Area") -> Point:
        return Point(
            min(self.right, other.right) - max(self.left, other.left),
            min(self.bottom, other.bottom) - max(self.top, other.top),
        )


def around(areas: Iterable[Sequence[float]]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return Area(min(lefts), min(tops), max(rights), max(bottoms))
