"""The accuracy of each finished game. It is worked out after the result, and so is kept apart."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple, Self

from game.records.checks import count, identifier, row_of, whole_number
from game.records.journal import Journal
from game.records.results import Result
from game.records.storage import Storage
from game.records.system import System
from game.work import Later, Work, completed

MOST_UNGRADED = 10
"""Games wait to be graded only while Hint cannot be loaded. Beyond this many, no more do."""


class Accuracy(NamedTuple):
    id: str
    left: int
    moves: int
    """These three name the result, since an attempt can be undone and ended again."""
    accuracy: int | None
    """None if the game had no real choice."""

    @classmethod
    def checked(cls, row: object) -> Self:
        id, left, moves, accuracy = row_of(row, cls._fields)
        return cls(
            identifier(id),
            whole_number(left, "left", 0, 52),
            count(moves, "moves"),
            None if accuracy is None else whole_number(accuracy, "accuracy", 0, 100),
        )

    def is_of(self, result: Result) -> bool:
        return (self.id, self.left, self.moves) == (result.id, result.left, result.moves)


class Accuracies(Journal[Accuracy]):
    row_type = Accuracy

    def __init__(self, storage: Storage, system: System, later: Later, game: str) -> None:
        super().__init__(storage, system, later, f"accuracies:{game}:")
        self._ungraded = f"ungraded:{game}:"

    def _better(self, one: Accuracy, other: Accuracy) -> Accuracy:
        """As with results, the ending with the fewest cards left counts."""
        return max(one, other, key=_standing)

    def _in_order(self, rows: Iterable[Accuracy]) -> list[Accuracy]:
        return sorted(rows, key=attrgetter("id"))

    def of(self, results: list[Result]) -> list[int | None]:
        """The accuracy of each, if it has one."""
        return completed(self.finding(results))

    def finding(self, results: list[Result]) -> Work[list[int | None]]:
        ids = {result.id for result in results}
        by_id: dict[str, Accuracy] = {}
        for batch in self._batches().values():
            yield from self._choosing(batch.with_ids(ids), by_id)
        return [
            row.accuracy if (row := by_id.get(result.id)) and row.is_of(result) else None
            for result in results
        ]

    def add(self, result: Result, accuracy: int | None) -> None:
        row = Accuracy(result.id, result.left, result.moves, accuracy)
        if self.find(row.id) != row:
            self._append(row)
        self.note_graded(row.id)

    # A note for each result that is still to be graded lets a later visit finish the work.

    def ungraded(self) -> list[str]:
        return [name.removeprefix(self._ungraded) for name in self._storage.names(self._ungraded)]

    def note_ungraded(self, id: str) -> None:
        if len(self.ungraded()) < MOST_UNGRADED:
            self._storage.write(self._ungraded + id, {})

    def note_graded(self, id: str) -> None:
        self._storage.remove_after_held(self._ungraded + id)

    def clear(self) -> None:
        super().clear()
        for id in self.ungraded():
            self.note_graded(id)


def _standing(row: Accuracy) -> tuple[int, int, int]:
    return -row.left, row.moves, -1 if row.accuracy is None else row.accuracy
