"""Versioned JSON entries on top of a key-value store that may refuse any call, or be wiped."""

import json
from bisect import bisect_left
from collections.abc import Callable, MutableMapping
from contextlib import suppress
from typing import Any, Literal, TypeAlias
from zlib import crc32

from game.work import Work, completed

FORMAT_VERSION = 1
PREFIX = "upcard:"
MARK = PREFIX + "format"
"""Written with the first move and never removed, so its absence means that storage was wiped."""
_LAST_CHARACTER = chr(0x10FFFF)

Entry: TypeAlias = dict[str, Any]
Trouble: TypeAlias = Literal["blocked", "full", "cleared", "damaged", "newer"]


class Storage:
    """The backend raises OSError when it is blocked or full.

    What it refuses is held in memory, so that play goes on, and is written at the next chance.
    """

    def __init__(self, backend: MutableMapping[str, str]) -> None:
        self._backend = backend
        self._held: dict[str, str | None] = {}
        """Changes that wait for room, oldest first. None stands for a removal."""
        self._copy: dict[str, str] = {}
        """Entries as this page last knew them."""
        self._has_copied_all = False
        self._last_written: dict[str, str] = {}
        """Texts that are known to be sound, which saves parsing a game again at every move."""
        self._listed: list[str] = []
        self._sorted: list[str] = []
        self._blocked = False
        self._last_trouble: Trouble | None = None
        self._keys()

    @property
    def trouble(self) -> Trouble | None:
        if self._blocked:
            return "blocked"
        return "full" if self._held and self._last_trouble != "newer" else self._last_trouble

    def names(self, start: str) -> list[str]:
        keys = self._keys(start)
        if held := {key for key in self._held if key.startswith(PREFIX + start)}:
            keys = sorted(key for key in {*keys, *held} if self._held.get(key, "") is not None)
        return [key.removeprefix(PREFIX) for key in keys]

    def text(self, name: str) -> str | None:
        key = PREFIX + name
        return self._held[key] if key in self._held else self._stored(key)

    def known_text(self, name: str) -> str | None:
        """As this page last knew it. Fetching text from the browser takes 20 ms a megabyte."""
        key = PREFIX + name
        return self._held[key] if key in self._held else self._copied(key)

    def read(self, name: str) -> Entry | None:
        """None if the entry is missing, from a newer release, or damaged and now set aside."""
        return self._understood(PREFIX + name, self.text(name))

    def _understood(self, key: str, text: str | None) -> Entry | None:
        if text is None:
            return None
        version, entry = _decoded(text)
        if version == FORMAT_VERSION:
            return entry
        if version > FORMAT_VERSION:
            self._last_trouble = "newer"
        else:
            self.set_aside(key.removeprefix(PREFIX))
        return None

    def set_aside(self, name: str) -> None:
        """Move an entry that makes no sense to where nothing will overwrite it."""
        self._last_trouble = "damaged"
        text = self._stored(PREFIX + name) or ""
        if self._put(f"{PREFIX}damaged:{name}:{crc32(text.encode(errors='replace')):08x}", text):
            self._drop(PREFIX + name)

    def try_write(self, name: str, entry: Entry) -> bool:
        """Write for good or not at all, and say which. What is held has first call on any room."""
        self.write_held()
        if not (self._is_free(PREFIX + name) and self._put(PREFIX + name, encoded(entry))):
            return False
        self._held.pop(PREFIX + name, None)
        return True

    def write(self, name: str, entry: Entry) -> None:
        """For what the player would miss."""
        self._restore_if_wiped()
        self._change(PREFIX + name, encoded(entry))

    def remove(self, name: str) -> None:
        self._held.pop(PREFIX + name, None)
        if self._is_free(PREFIX + name):
            self._drop(PREFIX + name)
        self.write_held()

    def remove_after_held(self, name: str) -> None:
        """For an entry that must stay until what replaces it has been written."""
        self._change(PREFIX + name, None)

    def _change(self, key: str, text: str | None) -> None:
        self._held.pop(key, None)
        self._held[key] = text
        self.write_held()

    def write_held(self) -> None:
        """The order is kept: a game must not be saved as won before its result is."""
        for key, text in list(self._held.items()):
            if self._is_free(key):
                if text is None:
                    self._drop(key)
                elif self._put(key, text):
                    self._last_written[key] = text
                else:
                    break
                del self._held[key]

    def note_change(self, key: str, is_later: Callable[[Entry, Entry], bool]) -> None:
        """Another tab wrote or removed this key, which may also have made room.

        If a change to it is held here, `is_later(theirs, ours)` says whether to let that go.
        """
        text = self._stored(key) if key.startswith(PREFIX) else None
        if (
            text
            and (held := self._held.get(key))
            and is_later(_decoded(text)[1], _decoded(held)[1])
        ):
            del self._held[key]
        self._copy.pop(key, None)
        if text is not None:
            self._copy[key] = text
        self.write_held()

    def copying(self) -> Work[None]:
        """Once this is done, a wipe by another page of this origin can be made good."""
        for key in self._keys():
            self._copied(key)
            yield
        self._has_copied_all = True

    def _copied(self, key: str) -> str | None:
        if key not in self._copy and (text := self._stored(key)) is not None:
            self._copy[key] = text
        return self._copy.get(key)

    def _restore_if_wiped(self) -> None:
        if not self._has_copied_all:
            completed(self.copying())
        if self._stored(MARK) is not None:
            return
        if MARK in self._copy and not self._blocked:
            self._last_trouble = "cleared"
            for key, text in list(self._copy.items()):
                if self._stored(key) is None:
                    self._put(key, text)
        self._put(MARK, encoded({}))

    def _is_free(self, key: str) -> bool:
        """Whether an entry may be replaced. A damaged one is first set aside."""
        text = self._stored(key)
        if text is None or text == self._last_written.get(key):
            return True
        return self._understood(key, text) is not None or self._stored(key) is None

    def _keys(self, start: str = "") -> list[str]:
        """In order. One tap may ask a dozen times, so they are sorted only when they change."""
        try:
            keys = list(self._backend)
        except OSError:
            self._blocked = True
            keys = list(self._copy)
        if keys != self._listed:
            self._listed, self._sorted = keys, sorted(keys)
        first = bisect_left(self._sorted, PREFIX + start)
        return self._sorted[first : bisect_left(self._sorted, PREFIX + start + _LAST_CHARACTER)]

    def _stored(self, key: str) -> str | None:
        try:
            return self._backend.get(key)
        except OSError:
            self._blocked = True
            return self._copy.get(key)

    def _put(self, key: str, text: str) -> bool:
        try:
            self._backend[key] = text
        except OSError:
            return False
        self._copy[key] = text
        return True

    def _drop(self, key: str) -> None:
        self._last_written.pop(key, None)
        self._copy.pop(key, None)
        with suppress(OSError, KeyError):
            del self._backend[key]


def encoded(entry: Entry) -> str:
    return json.dumps({"v": FORMAT_VERSION, **entry}, separators=(",", ":"))


def _decoded(text: str) -> tuple[int, Entry]:
    """The version, which is 0 for a damaged entry, and the content."""
    with suppress(ValueError, RecursionError):
        entry = json.loads(text)
        if isinstance(entry, dict) and type(entry.get("v")) is int:
            return entry["v"], entry
    return 0, {}
