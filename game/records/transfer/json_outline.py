"""Parsing a long JSON text a little at a time. `json.loads` would hold up the page until its end.

Only the brackets and commas of the outer objects and lists are read here. `json` reads the rest.
"""

import json
import re

from game.work import Work

_SPACE = re.compile(r"[ \t\n\r]*")
_value_at = json.JSONDecoder().raw_decode


def outlining(text: str) -> Work[object]:
    """As `json.loads`, except that each item of a list is left as its text, which is sound JSON.

    A text is one object, where a parsed result is two dozen, which would be slow to free.
    """
    reader = _Reader(text)
    value = yield from reader.value()
    reader.expect("")
    return value


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self._at = 0

    def value(self) -> Work[object]:
        if self._takes("{"):
            return (yield from self._members())
        if self._takes("["):
            return (yield from self._items())
        return self._whole_value()

    def expect(self, mark: str) -> None:
        """An empty mark stands for the end of the text."""
        if not self._takes(mark):
            raise json.JSONDecodeError(f"Expecting {mark!r}", self._text, self._at)

    def _members(self) -> Work[dict[str, object]]:
        members: dict[str, object] = {}
        while not self._takes("}"):
            if members:
                self.expect(",")
            name = self._whole_value()
            if not isinstance(name, str):
                raise json.JSONDecodeError("Expecting a name", self._text, self._at)
            self.expect(":")
            members[name] = yield from self.value()
            yield
        return members

    def _items(self) -> Work[list[str]]:
        items: list[str] = []
        while not self._takes("]"):
            if items:
                self.expect(",")
            start = self._at
            self._whole_value()
            items.append(self._text[start : self._at])
            yield
        return items

    def _whole_value(self) -> object:
        self._skip_space()
        value, self._at = _value_at(self._text, self._at)
        return value

    def _takes(self, mark: str) -> bool:
        self._skip_space()
        is_there = self._text[self._at : self._at + 1] == mark
        self._at += is_there
        return is_there

    def _skip_space(self) -> None:
        if space := _SPACE.match(self._text, self._at):
            self._at = space.end()
