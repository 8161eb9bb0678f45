"""Finding a place on the table for a message."""

from collections.abc import Iterable
from math import dist

from game.ui.table.geometry import Area

MARGIN = 6
"""In pixels, between a message and anything else."""


class Placing:
    """Where a message is clear of every pile, and near its own cards."""

    def __init__(
        self,
        message: Area,
        table: Area,
        taken: list[Area],
        subjects: list[Area],
        shunned: Area | None = None,
    ) -> None:
        """A message that is about no card belongs at the foot of the table.

        It would sooner cover anything else than what is `shunned`.
        """
        self.message = message
        self.taken = taken = [*taken, shunned] if shunned else taken
        self._shunned = shunned
        foot = Area(table.middle.x, table.bottom, table.middle.x, table.bottom)
        self._subjects = subjects or [foot]
        self._lefts = _starts(
            message.width,
            (table.left, table.right),
            beside=[(area.left, area.right) for area in taken],
            centred_on=[area.middle.x for area in self._subjects],
        )
        self._tops = _starts(
            message.height,
            (table.top, table.bottom),
            beside=[(area.top, area.bottom) for area in taken],
            centred_on=[area.middle.y for area in self._subjects],
        )

    def nearest_clear(self) -> Area | None:
        """Each row and column is judged once. To judge every place would take 4 ms."""
        width, height = self.message.width, self.message.height
        rows = {y: {a for a in self.taken if a.top - height < y < a.bottom} for y in self._tops}
        clear = []
        for x in self._lefts:
            column = {area for area in self.taken if area.left - width < x < area.right}
            clear += [self._at(x, y) for y, row in rows.items() if column.isdisjoint(row)]
        return min(clear, key=self._remoteness, default=None)

    def least_covering(self) -> Area:
        places = [self._at(x, y) for x in self._lefts for y in self._tops]
        if shunned := self._shunned:
            places = [place for place in places if not place.overlap(shunned)] or places
        covered = {place: sum(map(place.overlap, self.taken)) for place in places}
        least = min(covered.values())
        return min((place for place in places if covered[place] == least), key=self._remoteness)

    def _at(self, x: int, y: int) -> Area:
        return Area(x, y, x + self.message.width, y + self.message.height)

    def _remoteness(self, place: Area) -> float:
        # The distance between middles settles the many places that touch a subject.
        return sum(place.distance_to(s) + dist(place.middle, s.middle) / 4 for s in self._subjects)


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
