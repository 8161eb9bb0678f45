"""Opening and closing a board's dialogs. Each is a `<dialog>` whose class is its name."""

from pyscript import window

from game.browser.dom import Bindings, Js, area_of, closest, point_of
from game.browser.input.commands import Commands
from game.browser.input.tap_guard import TapGuard
from game.ui.input.taps import shift_from_under
from game.ui.table.geometry import around


class Dialogs:
    def __init__(self, root: Js, bindings: Bindings, commands: Commands, guard: TapGuard) -> None:
        self._root = root
        self._guard = guard
        self._pressed_outside = False
        bindings.listen(root, "pointerdown", self._note_press)
        bindings.listen(root, "click", self._dismiss)
        commands.add_with_value({"open": self.open})
        commands.add({"close": self._close_topmost})

    def __getitem__(self, name: str) -> Js:
        return self._root.querySelector(f"dialog.{name}")

    def open(self, name: str) -> Js:
        dialog = self[name]
        if not dialog.open:
            dialog.showModal()
            self._keep_from_under_finger(dialog)
        return dialog

    def _keep_from_under_finger(self, dialog: Js) -> None:
        """A run of taps may go on after the one that opened it."""
        if not (costly := list(dialog.querySelectorAll("[data-costly]"))):
            return
        dialog.style.translate = ""
        if finger := self._guard.last_press:
            buttons = around(map(area_of, costly))
            down = shift_from_under(finger, buttons, area_of(dialog), window.innerHeight)
            dialog.style.translate = f"0 {down}px"

    def close(self, name: str) -> None:
        self[name].close()

    def close_all(self) -> None:
        for dialog in self._open_ones():
            dialog.close()

    def _close_topmost(self) -> None:
        for dialog in self._open_ones()[:1]:
            dialog.close()

    def _open_ones(self) -> list[Js]:
        """The one on top first. In the markup, a dialog comes after any that it opens over."""
        return list(self._root.querySelectorAll("dialog[open]"))[::-1]

    def _note_press(self, event: Js) -> None:
        # The backdrop counts as the dialog itself, so it is told apart by place.
        is_dialog = event.target.localName == "dialog"
        self._pressed_outside = is_dialog and not area_of(event.target).holds(point_of(event))

    def _dismiss(self, event: Js) -> None:
        if self._pressed_outside and event.target.localName == "dialog":
            event.target.close()
        elif closest(event, "[data-closes]") is not None:
            # This comes before the button's own command, which may open another dialog.
            closest(event, "dialog").close()
