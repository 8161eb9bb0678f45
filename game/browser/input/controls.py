"""Buttons, the replay's slider, and the press that stops Watch it play."""

from game.browser.dom import Act, Bindings, Js, closest
from game.browser.input.commands import Commands
from game.browser.input.table_focus import TableFocus
from game.browser.input.tap_guard import TapGuard
from game.ui.play import assistance
from game.ui.review.playback import Playback
from game.ui.switcher import Switcher


class Controls:
    def __init__(
        self,
        root: Js,
        bindings: Bindings,
        act: Act,
        switcher: Switcher,
        commands: Commands,
        guard: TapGuard,
        focus: TableFocus,
    ) -> None:
        self._act = act
        self._switcher = switcher
        self._commands = commands
        self._guard = guard
        self._focus = focus
        bindings.listen(root, "click", self._on_click)
        bindings.listen(root, "pointerdown", self._stop_autoplay)
        bindings.listen(root.querySelector("[data-slide=seek]"), "input", self._on_slide)

    def _on_click(self, event: Js) -> None:
        button = closest(event, "[data-command]")
        if button is None:
            return
        # After a click by pointer, Space must turn the stock and not press this button again.
        # A dialog gives the focus back to where it was, so it too returns it to the table.
        if event.detail and closest(event, "dialog") is None:
            self._focus.take(show_ring=False)
        self._act(lambda: self._commands.run(button.dataset.command, button.value))

    def _stop_autoplay(self, _event: Js) -> None:
        if self._switcher.session.autoplaying and not self._guard.is_stray:
            self._act(lambda: assistance.stop_autoplay(self._switcher.session))

    def _on_slide(self, event: Js) -> None:
        session = self._switcher.session
        if isinstance(session, Playback):
            cursor = session.place if self._guard.is_stray else int(event.target.value)
            self._act(lambda: session.seek(cursor))
