"""Swallows the click that follows a touch, if what lay under the finger has changed meanwhile.

The tap that ends a game would otherwise press a button of the result, which it has just shown.
"""

from game.browser.dom import Bindings, Js, closest

CLICK_AFTER_MS = 500
"""A click that comes later than this after a pointer's release was not made by it."""

_CONTROLS = "button, .felt"


class GhostClicks:
    def __init__(self, root: Js, bindings: Bindings) -> None:
        self._pressed: Js = None
        self._released_at = -float("inf")
        bindings.listen(root, "pointerdown", self._note_press, capture=True)
        bindings.listen(root, "pointerup", self._note_release, capture=True)
        bindings.listen(root, "click", self._judge, capture=True)

    def is_by_pointer(self, click: Js) -> bool:
        return bool(click.detail and click.timeStamp - self._released_at < CLICK_AFTER_MS)

    def _note_press(self, event: Js) -> None:
        self._pressed = closest(event, _CONTROLS)

    def _note_release(self, event: Js) -> None:
        self._released_at = event.timeStamp

    def _judge(self, event: Js) -> None:
        if self.is_by_pointer(event) and closest(event, _CONTROLS) != self._pressed:
            event.stopPropagation()
            event.preventDefault()
