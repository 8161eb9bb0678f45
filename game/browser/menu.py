"""The menu behind the three dots."""

from collections.abc import Callable

from pyscript import document, window

from game.browser.dom import Bindings, Js, closest

GAP_PX = 6


class Menu:
    def __init__(self, root: Js, bindings: Bindings, on_open: Callable[[], None]) -> None:
        self._menu = root.querySelector(".menu")
        self._button = root.querySelector(".more")
        self._on_open = on_open
        bindings.listen(self._menu, "beforetoggle", self._prepare)
        bindings.listen(self._menu, "click", self._on_click)

    @property
    def is_open(self) -> bool:
        return bool(self._menu.matches(":popover-open"))

    def close(self) -> None:
        if self.is_open:
            self._menu.hidePopover()

    def _on_click(self, event: Js) -> None:
        if closest(event, "button, a") is not None:
            self.close()

    def _prepare(self, event: Js) -> None:
        """It opens above or below its button, wherever there is more room."""
        if event.newState != "open":
            return
        self._on_open()
        button = self._button.getBoundingClientRect()
        height, width = window.innerHeight, document.documentElement.clientWidth
        above, below = button.top - GAP_PX, height - button.bottom - GAP_PX
        room = max(above, below)
        self._menu.style.cssText = (
            f"--{'bottom' if above > below else 'top'}:{height - room}px;"
            f"--room:{room - GAP_PX}px;--right:{max(8, width - button.right)}px"
        )
