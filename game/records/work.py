"""Work on a long record, which the page does a few milliseconds at a time."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[None, None, T]
"""Yields after each small piece, and returns its answer."""

Later: TypeAlias = Callable[[Work[None]], None]
"""Takes work that need not be done at once."""


def finished(work: Work[T]) -> T:
    """Do all of it now."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            answer: T = end.value
            return answer
