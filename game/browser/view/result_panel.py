"""Keeps the result at the end of the table that is away from the last press.

Another tap may follow there. The style sheet says which ends those are, and makes the room.
"""

from pyscript import window

from game.browser.dom import Bindings, Js, area_of
from game.browser.view.last_press import LastPress, Press
from game.ui.table.geometry import Area


class ResultPanel:
    def __init__(self, root: Js, bindings: Bindings, last_press: LastPress) -> None:
        self._board, self._stage, self._panel, self._buttons = map(
            root.querySelector, (".board", ".stage", ".result", ".result .buttons")
        )
        self._last_press = last_press
        self._is_showing = False
        self._press: Press | None = None
        """The one that brought this result."""
        watcher = window.ResizeObserver.new(bindings.proxy(lambda *_: self._place()))
        watcher.observe(self._board)
        bindings.on_release(watcher.disconnect)

    def follow(self, *, is_showing: bool) -> None:
        """After a paint."""
        if is_showing != self._is_showing:
            self._is_showing, self._press = is_showing, self._last_press.press
            self._place()

    def _place(self) -> None:
        if not self._is_showing:
            return
        self._stage.removeAttribute("data-turned")
        pressed = self._press.areas_on(area_of(self._board)) if self._press else []
        # The whole card is kept clear if it can be. At least no button comes under the finger.
        if any(covered := self._covers(pressed)):
            self._stage.setAttribute("data-turned", "")
            self._stage.toggleAttribute("data-turned", self._covers(pressed) < covered)

    def _covers(self, pressed: list[Area]) -> list[float]:
        parts = area_of(self._buttons), area_of(self._panel)
        return [part.overlap(area) for area in reversed(pressed) for part in parts]
