"""The accuracy of each finished game. It is worked out after the result, and so is kept apart."""

from typing import NamedTuple, Self

from game.cards import MOST_CARDS
from game.records.statistics.result_notes import ResultNotes
from game.records.statistics.results import Result
from game.records.store.checks import count, identifier, row_of, whole_number
from game.records.store.storage import Storage
from game.records.system import System
from game.work import Later, completed

MOST_UNGRADED = 10
"""Games wait to be graded only while Hint cannot be loaded. Beyond this many, no more do."""


class Accuracy(NamedTuple):
    id: str
    left: int
    moves: int
    accuracy: int | None
    """None if the game had no real choice."""

    @classmethod
    def checked(cls, row: object) -> Self:
        id, left, moves, accuracy = row_of(row, cls._fields)
        return cls(
            identifier(id),
            whole_number(left, "left", 0, MOST_CARDS),
            count(moves, "moves"),
            None if accuracy is None else whole_number(accuracy, "accuracy", 0, 100),
        )


class Accuracies(ResultNotes[Accuracy]):
    row_type = Accuracy

    def __init__(self, storage: Storage, system: System, later: Later, game: str) -> None:
        super().__init__(storage, system, later, f"accuracies:{game}:")
        self._ungraded = f"ungraded:{game}:"

    def of(self, results: list[Result]) -> list[int | None]:
        """The accuracy of each, if it has one."""
        return [row.accuracy if row else None for row in completed(self.finding(results))]

    def add(self, result: Result, accuracy: int | None) -> None:
        self.keep(Accuracy(result.id, result.left, result.moves, accuracy))
        self.note_graded(result.id)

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
