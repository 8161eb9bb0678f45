"""Binds a Screen to the elements that name its values, touching only what changed."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TypeVar

from game.browser.dom import Js, set_aria, set_attribute
from game.browser.page.site_links import link_to
from game.ui.screen import Screen

T = TypeVar("T")


class ScreenBinder:
    def __init__(self, root: Js) -> None:
        self._board = root.querySelector(".board")
        self._texts, self._when, self._dim, self._pressed = (
            _by_name(root, f"data-{kind}") for kind in ("text", "when", "dim", "pressed")
        )
        self._links = _by_name(root, "data-href")
        self._shown = Screen({}, {}, {})

    def show(self, screen: Screen) -> None:
        for name, text in _changes(self._shown.texts, screen.texts).items():
            for element in self._texts[name]:
                element.textContent = text
            for anchor in self._links[name]:
                link_to(anchor, text)
        for name, flag in _changes(self._shown.flags, screen.flags).items():
            for element in self._when[name]:
                element.toggleAttribute("hidden", not flag)  # An <svg> has no such property.
            for element in self._dim[name]:
                element.toggleAttribute("data-dimmed", flag)
        for name, look in _changes(self._shown.looks, screen.looks).items():
            set_attribute(self._board, f"data-{name}", look)
            for button in self._pressed[name]:
                set_aria(button, "pressed", button.value == look)
        self._shown = screen

    def show_time(self, text: str) -> None:
        """The clock ticks without the cost of a whole screen."""
        self._shown.texts["time"] = text
        for element in self._texts["time"]:
            element.textContent = text


def _by_name(root: Js, attribute: str) -> defaultdict[str, list[Js]]:
    elements = defaultdict(list)
    for element in root.querySelectorAll(f"[{attribute}]"):
        elements[element.getAttribute(attribute)].append(element)
    return elements


def _changes(old: Mapping[str, T], new: Mapping[str, T]) -> dict[str, T]:
    return {name: value for name, value in new.items() if name not in old or old[name] != value}
