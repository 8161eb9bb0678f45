"""Rows that any number of tabs and imports can add to, without losing or doubling one.

localStorage has no locks, so two tabs that rewrote one entry could lose each other's rows.
Instead each write makes a new *batch* under a name of its own, which never changes, and reading
merges all the batches.

Small batches are gathered into larger ones from time to time. A large one is left alone for good,
so that gathering never needs room for a second copy of the record.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Generic

from game.records.store.batch import Batch, R
from game.records.store.storage import Storage
from game.records.system import System
from game.work import Later, Work, completed

MOST_SMALL_BATCHES = 24
LARGE_BATCH = 1_000
_ROWS_A_STEP = 50


class Journal(ABC, Generic[R]):
    row_type: type[R]
    field = "rows"
    """What a batch calls its list."""

    def __init__(self, storage: Storage, system: System, later: Later, prefix: str) -> None:
        self._storage = storage
        self._system = system
        self._later = later
        self._prefix = prefix
        self._opened: dict[str, Batch[R]] = {}
        self._rows: list[R] = []
        self._names_read: list[str] = []
        self._is_gathering = False

    @abstractmethod
    def _better(self, one: R, other: R) -> R:
        """Of two rows with one id, the one that counts. Their order must not matter."""

    @abstractmethod
    def _in_order(self, rows: Iterable[R]) -> list[R]:
        """Sorted, and without whatever is too old to keep."""

    # Reading

    def rows(self) -> list[R]:
        """All of them, which takes long in a long journal."""
        batches = self._batches()
        if list(batches) != self._names_read:
            self._rows = self._merged(row for batch in batches.values() for row in batch.rows)
            self._names_read = list(batches)
        return self._rows

    def find(self, id: str) -> R | None:
        rows = self._merged(row for row in self._mentioning(f'"{id}"') if row.id == id)
        return rows[0] if rows else None

    def _mentioning(self, text: str) -> Iterator[R]:
        return chain.from_iterable(batch.mentioning(text) for batch in self._batches().values())

    def _batches(self) -> dict[str, Batch[R]]:
        self._opened = {
            name: self._opened.get(name)
            or Batch(self._storage, name, self.field, self.row_type, self.try_add)
            for name in self._storage.names(self._prefix)
        }
        return self._opened

    # Merging

    def _merged(self, rows: Iterable[R]) -> list[R]:
        """One row for each id. Neither the order of the rows nor repeats matter."""
        return self._in_order(completed(self._choosing(rows, {})).values())

    def _merging(self, batches: Iterable[Batch[R]]) -> Work[list[R]]:
        best = yield from self._choosing(_rows_in(batches), {})
        return self._in_order(best.values())

    def _choosing(self, rows: Iterable[R], best: dict[str, R]) -> Work[dict[str, R]]:
        """Puts each row in `best`, unless that has as good a one for its id."""
        for count, row in enumerate(rows):
            rival = best.get(row.id)
            best[row.id] = row if rival is None else self._better(rival, row)
            if count % _ROWS_A_STEP == 0:
                yield
        yield
        return best

    def finding_news(self, rows: list[R]) -> Work[list[R]]:
        """Those of the rows that would change the journal."""
        if not rows:
            return []
        known = yield from self._choosing(_rows_in(self._batches().values()), {})
        best = yield from self._choosing(rows, dict(known))
        news = []
        for count, row in enumerate(self._in_order(best.values())):
            if row.id not in known or self._adds_to(known[row.id], row):
                news.append(row)
            if count % _ROWS_A_STEP == 0:
                yield
        return news

    def _adds_to(self, known: R, row: R) -> bool:
        return row != known

    # Writing

    def try_add(self, rows: list[R]) -> list[str]:
        return completed(self.adding(rows))

    def adding(self, rows: list[R]) -> Work[list[str]]:
        """Store all of the rows, which are in order, or none. Returns the new batches' names."""
        names: list[str] = []
        for batch in filter(None, self._in_batches(rows)):
            yield
            names.append(self._new_name())
            if not self._storage.try_write(names[-1], {self.field: batch}):
                for name in names:
                    self._storage.remove(name)
                return []
        return names

    def _in_batches(self, rows: list[R]) -> list[list[R]]:
        """None so long that writing it would hold up the page."""
        return [rows[start : start + LARGE_BATCH] for start in range(0, len(rows), LARGE_BATCH)]

    def _append(self, *rows: R) -> None:
        """If storage refuses them, they are held until it has room."""
        self._storage.write(self._new_name(), {self.field: rows})
        if not self._is_gathering and len(self._small_batches()) > MOST_SMALL_BATCHES:
            self._is_gathering = True
            self._later(self._gathering())

    def _small_batches(self) -> list[tuple[str, Batch[R]]]:
        """The smallest first."""
        small = [pair for pair in self._batches().items() if 0 < pair[1].size < LARGE_BATCH]
        return sorted(small, key=lambda pair: pair[1].size)

    def _gathering(self) -> Work[None]:
        small = dict(self._small_batches())
        while len(small) > 1:
            rows = yield from self._merging(small.values())
            yield
            # Meanwhile another tab may have gathered them, or Reset may have erased them.
            if not small.keys() <= self._batches().keys() or self._try_replace(list(small), rows):
                break
            small.popitem()  # Room is short, so the largest stays as it is.
        self._is_gathering = False

    def _try_replace(self, names: list[str], rows: list[R]) -> list[str]:
        """Batches are removed only once their rows are safe in new ones. Returns their names."""
        new_names = self.try_add(rows)
        for name in names if new_names else ():
            self._storage.remove(name)
        return new_names

    def clear(self) -> None:
        for name in self._storage.names(self._prefix):
            self._storage.remove(name)

    def _new_name(self) -> str:
        return self._prefix + self._system.new_id()


def _rows_in(batches: Iterable[Batch[R]]) -> Iterator[R]:
    return chain.from_iterable(batch.last_first() for batch in batches)
