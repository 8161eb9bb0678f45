"""Checks on values that were stored or imported."""

import json
import math
from collections.abc import Sequence
from typing import TypeVar

from game.errors import InputError
from game.messages import worded

Word = TypeVar("Word", bound=str)

MOST_COUNTED = 2**53


def whole_number(value: object, field: str, least: int = 0, most: float = math.inf) -> int:
    if type(value) is float and value.is_integer():  # Some tools write 7 as 7.0.
        value = int(value)
    if type(value) is not int or not least <= value <= most:
        raise _refusal(field, value)
    return value


def count(value: object, field: str) -> int:
    """A number that play adds to. It is capped, not refused, so adding to it never spoils it."""
    return min(whole_number(value, field), MOST_COUNTED)


def identifier(value: object) -> str:
    if not (isinstance(value, str) and value.isascii() and value.isalnum() and len(value) <= 32):
        raise _refusal("id", value)
    return value


def one_of(value: object, field: str, words: Sequence[Word]) -> Word:
    for word in words:
        if word == value:
            return word
    raise _refusal(field, value)


def truth(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise _refusal(field, value)
    return value


def row_of(row: object, fields: Sequence[str]) -> list[object]:
    if not isinstance(row, list) or len(row) != len(fields):
        raise InputError(worded("import.bad_row", size=len(fields)))
    return row


def _refusal(field: str, value: object) -> InputError:
    return InputError(worded("import.bad_value", field=field, value=json.dumps(value)))
