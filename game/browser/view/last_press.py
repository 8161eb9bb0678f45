"""Where the player last pressed. Another tap may follow there, so no button should come to it."""

from typing import NamedTuple

from game.browser.dom import Bindings, Js, area_of, closest
from game.ui.table.geometry import Area, around

FINGER_PX = 22
"""How far from the last tap the next may land, when it is aimed at the same place."""


class Press(NamedTuple):
    finger: Area
    thing: Area
    """The card, empty place or button, together with the finger."""
    board: Area
    """Where the board then was."""
    is_on_line: bool

    def areas_on(self, board: Area) -> list[Area]:
        """The thing and the finger, as the page is scrolled now. Nothing once its width changes."""
        if round(board.width) != round(self.board.width):
            return []
        shift = board.left - self.board.left, board.top - self.board.top
        return [self.thing.moved(*shift), self.finger.moved(*shift)]


class LastPress:
    def __init__(self, board: Js, bindings: Bindings) -> None:
        self._board = board
        self.press: Press | None = None
        bindings.listen(board, "pointerdown", self._note, capture=True)

    def _note(self, event: Js) -> None:
        x, y = event.clientX, event.clientY
        finger = Area(x - FINGER_PX, y - FINGER_PX, x + FINGER_PX, y + FINGER_PX)
        element = closest(event, ".card, .spot, .pile:not(.column), button")
        thing = finger if element is None else around([finger, area_of(element)])
        self.press = Press(finger, thing, area_of(self._board), closest(event, ".line") is not None)
