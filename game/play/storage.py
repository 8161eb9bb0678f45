"""Versioned JSON entries on top of a key-value store that may refuse any call."""

import json
from collections.abc import MutableMapping
from contextlib import suppress
from typing import Any, TypeAlias

from game.errors import InputError, quoted

FORMAT_VERSION = 1
PREFIX = "upcard:"

Entry: TypeAlias = dict[str, Any]


class Storage:
    """The backend raises OSError when it is blocked or full.

    What it refuses is held in memory, so that play goes on until the page closes.
    """

    def __init__(self, backend: MutableMapping[str, str]) -> None:
        self._backend = backend
        self._unkept: dict[str, str] = {}
        try:
            len(backend)
            self.blocked = False
        except OSError:
            self._backend = {}
            self.blocked = True

    @property
    def full(self) -> bool:
        return bool(self._unkept)

    def names(self, start: str) -> list[str]:
        keys = {*self._backend, *self._unkept}
        return sorted(key[len(PREFIX) :] for key in keys if key.startswith(PREFIX + start))

    def text(self, name: str) -> str | None:
        return self._unkept.get(PREFIX + name) or self._backend.get(PREFIX + name)

    def read(self, name: str) -> Entry | None:
        """None if the entry is missing, damaged or from a newer release."""
        with suppress(ValueError, RecursionError):
            entry = json.loads(self.text(name) or "")
            if isinstance(entry, dict) and entry.get("v") == FORMAT_VERSION:
                return entry
        return None

    def try_write(self, name: str, entry: Entry) -> bool:
        """Write for good or not at all, and say which."""
        try:
            self._backend[PREFIX + name] = _encoded(entry)
        except OSError:
            return False
        self._unkept.pop(PREFIX + name, None)
        return True

    def write(self, name: str, entry: Entry) -> None:
        if not self.try_write(name, entry):
            self._unkept[PREFIX + name] = _encoded(entry)

    def remove(self, name: str) -> None:
        self._unkept.pop(PREFIX + name, None)
        self._backend.pop(PREFIX + name, None)


def _encoded(entry: Entry) -> str:
    return json.dumps({"v": FORMAT_VERSION, **entry}, separators=(",", ":"))


def whole_number(value: object, field: str, least: int = 0, most: int = 2**53) -> int:
    if type(value) is not int or not least <= value <= most:
        raise InputError(f"“{field}” cannot be {quoted(json.dumps(value))}.")
    return value


def identifier(value: object) -> str:
    if not (isinstance(value, str) and value.isascii() and value.isalnum() and len(value) <= 32):
        raise InputError(f"“id” cannot be {quoted(json.dumps(value))}.")
    return value
