"""The chart of cards left over recent games, as SVG paths in a box of 600 by 120."""

from collections.abc import Sequence
from typing import NamedTuple

WIDTH, HEIGHT = 600, 120
FEWEST_SLOTS = 12
AVERAGE_OVER = 10


class Chart(NamedTuple):
    bars: str
    wins: str
    """A win leaves no cards, so it is marked by a bar of another colour."""
    average: str
    summary: str


def chart_of(cards_left: Sequence[int]) -> Chart:
    """`cards_left` has at least one game, oldest first."""
    slot = WIDTH / max(len(cards_left), FEWEST_SLOTS)
    scale = (HEIGHT - 4) / max(*cards_left, 10)

    def bar(index: int, height: float) -> str:
        return f"M{index * slot:.1f} {HEIGHT}v{-height:.1f}h{slot * 0.8:.1f}v{height:.1f}z"

    windows = [cards_left[max(0, i - AVERAGE_OVER) : i] for i in range(1, len(cards_left) + 1)]
    means = [sum(window) / len(window) for window in windows]
    points = [f"{(i + 0.4) * slot:.1f} {HEIGHT - mean * scale:.1f}" for i, mean in enumerate(means)]
    return Chart(
        bars="".join(bar(i, left * scale) for i, left in enumerate(cards_left) if left),
        wins="".join(bar(i, 12) for i, left in enumerate(cards_left) if not left),
        average="M" + "L".join(points),
        summary=f"Average of the last {len(windows[-1])}: {means[-1]:.1f}. Gold marks a win.",
    )
