"""One stored list of rows, from which a few can be taken without parsing the rest.

In the page, parsing and checking 20,000 results takes half a second, and searching their text
takes 2 ms. So rows are found in the text. Each begins with `["`, since its first value is its id.
"""

import json
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, Generic, Protocol, Self, TypeVar

from game.errors import InputError
from game.records.store.storage import Storage, encoded

_ROW_START = '["'
_ID = re.compile(r'\["([^"]*)')
_LIST_END = "]}"
_value_at = json.JSONDecoder().raw_decode


class Row(Protocol):
    """A named tuple. It is stored as a list, and exported as an object."""

    @property
    def id(self) -> str: ...

    def _asdict(self) -> dict[str, Any]: ...

    @classmethod
    def checked(cls, row: object) -> Self:
        """From values that were stored or imported, or else an InputError."""


R = TypeVar("R", bound=Row)


class Batch(Generic[R]):
    """If the text is not as we write it, it is parsed whole, and every sound row is given.

    So whoever reads rows must allow for repeats, and for rows that were not asked for.
    """

    def __init__(
        self,
        storage: Storage,
        name: str,
        field: str,
        row_type: type[R],
        rescue: Callable[[list[R]], object],
    ) -> None:
        """`rescue` stores the sound rows of a damaged batch, and says whether it could."""
        self._storage = storage
        self._name = name
        self._field = field
        self._row_type = row_type
        self._rescue = rescue
        self._opening = encoded({field: []}).removesuffix(_LIST_END)
        self._is_irregular = False

    @cached_property
    def size(self) -> int:
        return self._text.count(_ROW_START) if self._is_regular() else len(self._sound_rows)

    @cached_property
    def rows(self) -> list[R]:
        return list(self.last_first())

    def fetch(self) -> None:
        """Ahead of need."""
        _ = self.size

    def last_first(self) -> Iterator[R]:
        return self._or_all(self._backwards())

    def mentioning(self, text: str) -> Iterator[R]:
        """The rows that have this in their stored text."""
        return self._or_all(self._rows_round(text))

    def with_ids(self, ids: set[str]) -> Iterator[R]:
        """For many ids, one pass over the text is quicker than a search for each."""
        here = ids.intersection(_ID.findall(self._text))
        return self._or_all(row for id in here for row in self._rows_round(f'"{id}"'))

    @cached_property
    def _text(self) -> str:
        return self._storage.known_text(self._name) or ""

    def _is_regular(self) -> bool:
        is_framed = self._text.startswith(self._opening) and self._text.endswith("]" + _LIST_END)
        return is_framed and not self._is_irregular

    def _or_all(self, rows: Iterator[R]) -> Iterator[R]:
        if self._is_regular():
            try:
                yield from rows
                return
            except (ValueError, RecursionError):
                self._is_irregular = True
        yield from reversed(self._sound_rows)

    def _backwards(self) -> Iterator[R]:
        text = self._text
        end = len(text) - len(_LIST_END)
        while end > len(self._opening):
            start = text.rindex(_ROW_START, 0, end)
            values, stop = _value_at(text, start)
            if stop != end:
                raise ValueError("Something lies between two rows.")
            yield self._row_type.checked(values)
            end = start - len(",")

    def _rows_round(self, wanted: str) -> Iterator[R]:
        text, end = self._text, len(self._opening)
        while (found := text.find(wanted, end)) >= 0:
            values, end = _value_at(text, text.rindex(_ROW_START, 0, found + 1))
            if end <= found:
                raise ValueError("Something lies between two rows.")
            yield self._row_type.checked(values)

    @cached_property
    def _sound_rows(self) -> list[R]:
        entry = self._storage.read(self._name)
        if entry is None:
            return []
        stored, rows = entry.get(self._field), []
        for row in stored if isinstance(stored, list) else ():
            try:  # noqa: SIM105 - `suppress` is slow over 20,000 rows
                rows.append(self._row_type.checked(row))
            except InputError:
                pass
        is_whole = isinstance(stored, list) and len(stored) == len(rows)
        # The sound rows of a damaged batch are made safe before it is moved.
        if not is_whole and (not rows or self._rescue(rows)):
            self._storage.set_aside(self._name)
        return rows
