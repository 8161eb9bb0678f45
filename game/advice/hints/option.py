"""A move with its reason, and the wording that all games share."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.table import Move

LONGEST_REASON = 110
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class Option(NamedTuple):
    move: Move
    explain: Callable[[], str]
    """Called only if the reason is wanted."""
    value: int | None = None
    """The log odds of winning after it, times SCALE, if it was weighed against others."""


def spelled(count: int, noun: str) -> str:
    number = _NUMBERS[count] if count < len(_NUMBERS) else count
    return f"{number} {noun}{'' if count == 1 else 's'}"


def sentence(action: str, reasons: Iterable[str]) -> str:
    """The action with the first reason that fits. The last one must be short."""
    sentences = (f"{action}: {reason}." for reason in reasons)
    return next(text for text in sentences if len(text) <= LONGEST_REASON)
