"""The menu behind the three dots. It is a modal dialog, so a tap beside it only closes it."""

from collections.abc import Callable

from pyscript import document, window

from game.browser.dom import Bindings, Js, area_of, closest, set_aria
from game.browser.input.commands import Commands
from game.ui.input.arrows import next_place

GAP_PX = 6
_ARROWS = ("ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft")
_ENDS = {"Home": 0, "End": -1}


class Menu:
    def __init__(
        self,
        root: Js,
        bindings: Bindings,
        commands: Commands,
        prepare: Callable[[], None],
    ) -> None:
        self._menu = root.querySelector(".menu")
        self._button = root.querySelector(".more")
        self._prepare = prepare
        commands.add({"menu": self._open})
        # This comes before the entry's own command, so that any dialog opens over the board.
        bindings.listen(self._menu, "click", self._on_click)
        bindings.listen(self._menu, "keydown", self._on_key)
        bindings.listen(self._menu, "close", lambda _event: self._show_state())
        bindings.listen(window, "resize", lambda _event: self._place() if self.is_open else None)

    @property
    def is_open(self) -> bool:
        return bool(self._menu.open)

    def close(self) -> None:
        if self.is_open:
            self._menu.close()

    def _open(self) -> None:
        if not self.is_open:
            self._prepare()
            self._place()
            self._menu.showModal()
            self._menu.querySelector("button").focus()
            self._show_state()

    def _show_state(self) -> None:
        set_aria(self._button, "expanded", self.is_open)

    def _place(self) -> None:
        """Above or below its button, wherever there is more room."""
        button = self._button.getBoundingClientRect()
        height, width = window.innerHeight, document.documentElement.clientWidth
        above, below = button.top - GAP_PX, height - button.bottom - GAP_PX
        room = max(above, below)
        self._menu.style.cssText = (
            f"--{'bottom' if above > below else 'top'}:{height - room}px;"
            f"--room:{room - GAP_PX}px;--right:{max(8, width - button.right)}px"
        )

    def _on_click(self, event: Js) -> None:
        if closest(event, "button, a") is not None:
            self.close()

    def _on_key(self, event: Js) -> None:
        entries = [it for it in self._menu.querySelectorAll("button, a") if it.offsetHeight]
        if event.key in _ARROWS and event.target in entries:
            areas = [area_of(entry) for entry in entries]
            entries[next_place(areas, entries.index(event.target), event.key)].focus()
        elif event.key in _ARROWS or event.key in _ENDS:
            entries[_ENDS.get(event.key, 0)].focus()
        else:
            return
        event.preventDefault()
