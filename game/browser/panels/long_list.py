"""A list whose first rows are there at once, and whose others follow between frames.

Making and laying out 200 rows in one go would hold up the page for about a tenth of a second.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.browser.chores import Chores
from game.browser.dom import Bindings, Js
from game.work import Work

T = TypeVar("T")

_ROWS_AT_ONCE = 16


class LongList:
    def __init__(self, element: Js, bindings: Bindings) -> None:
        self._element = element
        self._chores = Chores(bindings)

    def fill(self, items: Sequence[T], row_of: Callable[[T], Js]) -> None:
        self._chores.replace(self._filling(items, row_of), steps_now=_ROWS_AT_ONCE)

    def _filling(self, items: Sequence[T], row_of: Callable[[T], Js]) -> Work[None]:
        """Rows are replaced one by one, so a list that is open stays where it was scrolled to."""
        element = self._element
        if not element.closest("dialog").open:
            element.replaceChildren()
        while element.childElementCount > len(items):
            element.lastElementChild.remove()
        old_rows = element.childElementCount
        for place, item in enumerate(items):
            if place < old_rows:
                element.children.item(place).replaceWith(row_of(item))
            else:
                element.append(row_of(item))
            yield
