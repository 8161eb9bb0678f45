"""A chart of one figure over recent games, as SVG paths in a box of 600 by 120."""

from collections.abc import Sequence
from typing import NamedTuple

from game.messages import in_figures, worded

WIDTH, HEIGHT = 600, 120
FEWEST_SLOTS = 12
AVERAGE_OVER = 10
_WIN_DEPTH = 9


class Chart(NamedTuple):
    bars: str
    wins: str
    """A win has a bar of another colour. Where its figure is zero, that hangs below the line."""
    average: str
    scale: tuple[int, int, int]
    """The values at the top, the middle and the foot."""
    summary: str


def cards_left_chart(cards_left: Sequence[int]) -> Chart | None:
    top = 10 * max(1, -(-max(cards_left, default=0) // 10))
    return _chart(cards_left, [left == 0 for left in cards_left], top)


def accuracy_chart(accuracies: Sequence[int | None], cards_left: Sequence[int]) -> Chart | None:
    """A game without an accuracy keeps its slot, so that the two charts line up."""
    return _chart(accuracies, [left == 0 for left in cards_left], 100)


def _chart(values: Sequence[int | None], won: Sequence[bool], top: int) -> Chart | None:
    """The oldest game comes first. None if there is nothing to draw."""
    games = [(index, value) for index, value in enumerate(values) if value is not None]
    if not games:
        return None
    slot, scale = WIDTH / max(len(values), FEWEST_SLOTS), HEIGHT / top

    def bar(index: int, height: float) -> str:
        return f"M{index * slot:.1f} {HEIGHT}v{-height:.1f}h{slot * 0.8:.1f}v{height:.1f}z"

    points = []
    for count, (index, _) in enumerate(games, 1):
        last = [value for _, value in games[max(0, count - AVERAGE_OVER) : count]]
        mean = sum(last) / len(last)
        points.append(f"{(index + 0.4) * slot:.1f} {HEIGHT - mean * scale:.1f}")
    return Chart(
        bars="".join(bar(i, value * scale) for i, value in games if not won[i]),
        wins="".join(bar(i, value * scale or -_WIN_DEPTH) for i, value in games if won[i]),
        average="M" + "L".join(points),
        scale=(top, top // 2, 0),
        summary=worded("figure.average", count=len(last), only=last[0], mean=in_figures(mean, 1)),
    )
