"""The table of commands. A button names one in `data-command`, and keys use the same names."""

from collections.abc import Callable, Mapping
from typing import get_args

from game.ui.input.commands import Command


class Commands:
    def __init__(self) -> None:
        self._plain: dict[str, Callable[[], object]] = {}
        self._with_value: dict[str, Callable[[str], object]] = {}

    def add(self, handlers: Mapping[Command, Callable[[], object]]) -> None:
        self._plain.update(handlers.items())

    def add_with_value(self, handlers: Mapping[Command, Callable[[str], object]]) -> None:
        """Each is given its button's `value`, or the key that was pressed."""
        self._with_value.update(handlers.items())

    def check_complete(self) -> None:
        if missing := set(get_args(Command)).difference(self._plain, self._with_value):
            raise LookupError(f"Nothing handles {', '.join(sorted(missing))}")

    def run(self, name: str, value: str) -> None:
        if name in self._with_value:
            self._with_value[name](value)
        else:
            self._plain[name]()
