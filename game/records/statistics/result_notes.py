"""What is kept beside a result, since the row of a result has a fixed form."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Protocol, TypeVar

from game.records.statistics.results import Result
from game.records.store.batch import Row
from game.records.store.journal import Journal
from game.work import Work


class Note(Row, Protocol):
    """It names its result by three values, since an attempt can be undone and ended again."""

    @property
    def left(self) -> int: ...

    @property
    def moves(self) -> int: ...


N = TypeVar("N", bound=Note)


class ResultNotes(Journal[N]):
    def _better(self, one: N, other: N) -> N:
        """As with results, the ending with the fewest cards left counts."""
        return max(one, other, key=_standing)

    def _in_order(self, rows: Iterable[N]) -> list[N]:
        return sorted(rows, key=attrgetter("id"))

    def on(self, result: Result) -> N | None:
        return _if_on(self.find(result.id), result)

    def finding(self, results: list[Result]) -> Work[list[N | None]]:
        """The note on each, if it has one."""
        ids = {result.id for result in results}
        by_id: dict[str, N] = {}
        for batch in self._batches().values():
            yield from self._choosing(batch.with_ids(ids), by_id)
        return [_if_on(by_id.get(result.id), result) for result in results]

    def keep(self, note: N) -> None:
        if self.find(note.id) != note:
            self._append(note)


def _if_on(note: N | None, result: Result) -> N | None:
    return note if note and (note.left, note.moves) == (result.left, result.moves) else None


def _standing(note: Note) -> tuple[int, int, list[int]]:
    _id, *values = note._asdict().values()
    return -note.left, note.moves, [-1 if value is None else value for value in values]
