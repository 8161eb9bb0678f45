"""The chance to win through a game, as SVG paths in a square of 100."""

from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from game.advice.coach import Point, Report
from game.advice.hints.wording import percent
from game.advice.search.outlook import SURE
from game.messages import worded

_TOPS = (SURE // 25, 2 * SURE // 25, SURE // 5, 2 * SURE // 5, SURE)
"""Heights go by the square root, to show small chances. So half way up is a quarter of the top."""


class ChanceChart(NamedTuple):
    paths: dict[str, str]
    """By class: the area beneath, what the cards did, what choices did, and the costly ones."""
    top: str
    middle: str
    description: str


def chart_of(report: Report, moves: int) -> ChanceChart:
    points = report.points
    highest = max(point.outlook.chance for point in points)
    top = next(top for top in _TOPS if top >= highest)

    def place(point: Point) -> str:
        height = sqrt(point.outlook.chance / top)
        return f"{100 * point.moves / max(1, moves):.1f} {100 - 100 * height:.1f}"

    def strokes(by_choice: bool) -> str:
        steps = [pair for pair in pairwise(points) if pair[1].by_choice == by_choice]
        return "".join(f"M{place(start)}L{place(end)}" for start, end in steps)

    costly = {choice.at for choice in report.choices if choice.judgement.is_lesson}
    paths = {
        "area": f"M0 100L{'L'.join(map(place, points))}V100Z",
        "by-cards": strokes(by_choice=False),
        "by-choice": strokes(by_choice=True),
        "costly": "".join(f"M{place(p)}h0" for p in points if p.by_choice and p.moves in costly),
    }
    start, end = percent(points[0].outlook.chance), percent(points[-1].outlook.chance)
    description = worded("review.chart", start=start, highest=percent(highest), end=end)
    return ChanceChart(paths, percent(top), percent(top // 4), description)
