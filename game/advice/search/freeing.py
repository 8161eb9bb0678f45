"""Freeing a search's tables a little at a time. All at once would hold the page for 40 ms."""

from collections import deque
from typing import Any

from game.work import Work

_ENTRIES_A_SLICE = 400

left_to_free: deque[Work[None]] = deque(maxlen=3)
"""The freeing of searches that were dropped half way. The page takes them and runs them."""


def then_freeing(search: Work[None], tables: list[list[Any] | dict[Any, Any]]) -> Work[None]:
    """Run the search, and then empty the tables that it has filled."""
    freeing = _emptied(tables)
    try:
        yield from search
        for _ in freeing:  # `yield from` would close it, if this search were dropped.
            yield
    except GeneratorExit:
        left_to_free.append(freeing)
        raise


def _emptied(tables: list[list[Any] | dict[Any, Any]]) -> Work[None]:
    for table in tables:
        pop = table.popitem if isinstance(table, dict) else table.pop
        while len(table) > _ENTRIES_A_SLICE:
            for _ in range(_ENTRIES_A_SLICE):
                pop()
            yield
        table.clear()
