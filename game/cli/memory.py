"""Running out of memory, which a search with a large --budget can do."""

import sys
from typing import TypeVar

from game.work import Work, completed

T = TypeVar("T")

OUT_OF_MEMORY = (MemoryError, SystemError)
"""CPython raises the second when it has no room left to report the first."""


def completed_quietly(search: Work[T]) -> T:
    """If memory runs out, the caller's message is the only one.

    Python then closes the search's generators, which takes memory too, and reports each failure on
    standard error. A hook that hid those reports would itself need memory to be called.
    """
    errors, sys.stderr = sys.stderr, None
    try:
        return completed(search)
    except OUT_OF_MEMORY:
        pass  # Dropping the error closes the generators that its traceback holds.
    finally:
        sys.stderr = errors
    raise MemoryError
