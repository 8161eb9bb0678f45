"""Something that is kept for each rule set. House rules make too many to list ahead."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class ByGame(dict[str, T]):
    """By id. Each is made when it is first asked for."""

    def __init__(self, make: Callable[[str], T]) -> None:
        self._make = make

    def __missing__(self, game: str) -> T:
        return self.setdefault(game, self._make(game))
