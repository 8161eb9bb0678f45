"""Long work as generators, so that the page can do it a few milliseconds at a time."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[None, None, T]
"""Yields after each small piece, and returns its answer."""

Later: TypeAlias = Callable[[Work[None]], None]
"""Takes work that need not be done at once."""


def completed(search: Work[T]) -> T:
    """Run a search, or any other work, to its end."""
    try:
        while True:
            next(search)
    except StopIteration as end:
        answer: T = end.value
        return answer
