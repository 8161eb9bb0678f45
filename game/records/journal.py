"""Rows that any number of tabs and imports can add to, without losing or doubling one.

localStorage has no locks, so two tabs that rewrote one entry could lose each other's rows.
Instead each write makes a new *batch* under a name of its own, which never changes, and reading
merges all the batches.

Small batches are gathered into larger ones from time to time. A large one is left alone for good,
so that gathering never needs room for a second copy of the record.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from itertools import chain
from typing import Any, Generic, Protocol, Self, TypeVar

from game.errors import InputError
from game.records.storage import Storage
from game.records.system import System

MOST_SMALL_BATCHES = 24
LARGE_BATCH = 1_000


class Row(Protocol):
    """A named tuple. It is stored as a list, and exported as an object."""

    @property
    def id(self) -> str: ...

    def _asdict(self) -> dict[str, Any]: ...

    @classmethod
    def checked(cls, row: object) -> Self:
        """From values that were stored or imported, or else an InputError."""


R = TypeVar("R", bound=Row)


class Journal(ABC, Generic[R]):
    row_type: type[R]
    field = "rows"
    """What a batch calls its list."""

    def __init__(self, storage: Storage, system: System, prefix: str) -> None:
        self._storage = storage
        self._system = system
        self._prefix = prefix
        self._batches: dict[str, list[R]] = {}
        self._rows: list[R] = []

    @abstractmethod
    def _merged(self, rows: Iterable[R]) -> list[R]:
        """One row for each id. Neither the order of the rows nor repeats may matter."""

    def rows(self) -> list[R]:
        batches = {
            name: batch
            for name in self._storage.names(self._prefix)
            if (batch := self._batches.get(name) or self._read(name))
        }
        if batches.keys() != self._batches.keys():
            self._batches = batches
            self._rows = self._merged(chain.from_iterable(batches.values()))
        return self._rows

    def _read(self, name: str) -> list[R]:
        entry = self._storage.read(name)
        if entry is None:
            return []
        stored, rows = entry.get(self.field), []
        for row in stored if isinstance(stored, list) else ():
            try:  # noqa: SIM105 - `suppress` is slow over 20,000 rows
                rows.append(self.row_type.checked(row))
            except InputError:
                pass
        is_whole = isinstance(stored, list) and len(stored) == len(rows)
        # The sound rows of a damaged batch are made safe before it is moved.
        if not is_whole and (not rows or self.try_add(rows)):
            self._storage.set_aside(name)
        return rows

    def find(self, id: str) -> R | None:
        return next((row for row in reversed(self.rows()) if row.id == id), None)

    def news_in(self, rows: list[R]) -> list[R]:
        """Those of the rows that would change the journal."""
        known = self.rows()
        held = set(known)
        return [row for row in self._merged(chain(known, rows)) if row not in held]

    def try_add(self, rows: list[R]) -> list[str]:
        """Store all of the rows or none. Returns the names of the new batches."""
        names: list[str] = []
        for batch in filter(None, self._in_batches(rows)):
            names.append(self._new_name())
            if not self._storage.try_write(names[-1], {self.field: batch}):
                for name in names:
                    self._storage.remove(name)
                return []
        return names

    def _in_batches(self, rows: list[R]) -> list[list[R]]:
        return [rows]

    def _append(self, *rows: R) -> None:
        """If storage refuses them, they are held until it has room."""
        self._storage.write(self._new_name(), {self.field: rows})
        self._gather_small_batches()

    def _gather_small_batches(self) -> None:
        rows = self.rows()
        small = [name for name, batch in self._batches.items() if len(batch) < LARGE_BATCH]
        if len(small) <= MOST_SMALL_BATCHES:
            return
        small.sort(key=lambda name: len(self._batches[name]))
        while len(small) > 1:
            ids = {row.id for name in small for row in self._batches[name]}
            rows = [row for row in rows if row.id in ids]
            # Batches are removed only once their rows are safe in the new one.
            if self.try_add(rows):
                for name in small:
                    self._storage.remove(name)
                return
            small.pop()  # Room is short, so the largest stays as it is.

    def clear(self) -> None:
        self.rows()
        for name in self._batches:
            self._storage.remove(name)

    def _new_name(self) -> str:
        return self._prefix + self._system.new_id()
