"""Finding a place on the table for a message: clear of every pile, and near its own cards."""

from collections.abc import Iterable
from math import dist

from game.ui.geometry import Area

MARGIN = 6
"""In pixels, between a message and anything else."""


def places_for(message: Area, table: Area, taken: list[Area], subjects: list[Area]) -> list[Area]:
    """Places worth trying, the nearest to the subjects first. Some may cover what is taken.

    A message that is about no card belongs at the foot of the table.
    """
    subjects = subjects or [Area(table.middle.x, table.bottom, table.middle.x, table.bottom)]
    lefts = _starts(
        message.width,
        (table.left, table.right),
        beside=[(area.left, area.right) for area in taken],
        centred_on=[area.middle.x for area in subjects],
    )
    tops = _starts(
        message.height,
        (table.top, table.bottom),
        beside=[(area.top, area.bottom) for area in taken],
        centred_on=[area.middle.y for area in subjects],
    )

    def remoteness(place: Area) -> float:
        # The distance between middles settles the many places that touch a subject.
        return sum(place.distance_to(s) + dist(place.middle, s.middle) / 4 for s in subjects)

    places = [Area(x, y, x + message.width, y + message.height) for x in lefts for y in tops]
    return sorted(places, key=remoteness)


def first_clear(places: list[Area], taken: list[Area]) -> Area | None:
    return next((place for place in places if not any(map(place.covers, taken))), None)


def least_covering(places: list[Area], taken: list[Area]) -> Area:
    return min(places, key=lambda place: sum(map(place.overlap, taken)))


def _starts(
    length: float,
    within: tuple[float, float],
    beside: Iterable[tuple[float, float]],
    centred_on: Iterable[float],
) -> list[int]:
    """Along one axis, where a message of this length might begin."""
    starts = [middle - length / 2 for middle in centred_on]
    for begin, end in beside:
        starts += [begin - MARGIN - length, end + MARGIN]
    first, last = within[0] + MARGIN, within[1] - MARGIN - length
    return sorted({round(max(first, min(start, last))) for start in starts})
