"""Keys, and the commands that only keys have."""

from collections.abc import Callable

from pyscript import document

from game.browser.dom import Act, Bindings, Js
from game.browser.input.commands import Commands
from game.browser.input.table_focus import TableFocus
from game.browser.panels.menu import Menu
from game.rules import Rules
from game.table import View
from game.ui.input.commands import Command
from game.ui.input.cursor import Cursor, column_of_key
from game.ui.input.keys import REPEATING, command_for, latin_key
from game.ui.learn.study import Study
from game.ui.play import assistance
from game.ui.switcher import Switcher
from game.ui.table import speech

_FIELDS = "input:not([type=range]), textarea, select"


class Keyboard:
    def __init__(
        self,
        element: Js,
        bindings: Bindings,
        act: Act,
        switcher: Switcher,
        commands: Commands,
        focus: TableFocus,
        menu: Menu,
    ) -> None:
        self._root = element.shadowRoot
        self._act = act
        self._switcher = switcher
        self._commands = commands
        self._focus = focus
        self._menu = menu
        commands.add_with_value({"move-cursor": self._move_cursor})
        commands.add(
            {
                "press": self._press,
                "read-tops": lambda: self._read(speech.top_cards),
                "read-moves": lambda: self._read(speech.legal_moves),
                "read-pile": lambda: self._read(
                    lambda rules, position: speech.whole_pile(rules, position, focus.cursor.pile)
                ),
            }
        )
        # A board that is its whole page takes keys anywhere; any other only while it has focus.
        # static/js/board/host-input.js keeps from the host each key whose default is prevented.
        listener = document if element.hasAttribute("page") else self._root
        bindings.listen(listener, "keydown", self._on_key)

    def _on_key(self, event: Js) -> None:
        target = event.composedPath()[0]
        is_typing = target.matches(_FIELDS) or target.isContentEditable
        if is_typing or self._root.querySelector("dialog[open]:not(.menu)"):
            return
        # Autofill sends events that have no key.
        key = latin_key(getattr(event, "key", ""), getattr(event, "code", ""), shift=event.shiftKey)
        command = command_for(
            key,
            control=event.ctrlKey or event.metaKey,
            shift=event.shiftKey,
            alt=event.altKey,
            letters=self._switcher.record.settings["letter-keys"] == "on",
        )
        if key.isdecimal() and not column_of_key(
            key, self._switcher.session.rules, self._focus.picture
        ):
            command = None
        if command or key == "Tab":  # So there is a keyboard, which the menu may now mention.
            self._root.querySelector(".board").setAttribute("data-has-keys", "")
        if self._switcher.session.autoplaying and not event.repeat:
            if command:
                event.preventDefault()
            self._act(lambda: assistance.stop_autoplay(self._switcher.session))
        elif command and not event.defaultPrevented and not self._is_taken(command, target):
            if command != "escape" or self._has_use_for_escape():
                event.preventDefault()
            self._menu.close()
            if not event.repeat or command in REPEATING:
                self._act(lambda: self._commands.run(command, key))

    def _is_taken(self, command: Command, target: Js) -> bool:
        """Whether the key already means something to the control that has the focus."""
        if command in ("draw-or-pause", "press"):
            return bool(target.matches("button, a"))
        if command == "move-cursor" and target.matches("input"):
            return True
        return command in ("escape", "move-cursor") and self._menu.is_open

    def _has_use_for_escape(self) -> bool:
        """Otherwise it is the host's, which may be showing the board in a dialog of its own."""
        session = self._switcher.session
        is_busy = session.selected is not None or (session.work and session.work.label)
        return bool(is_busy or self._root.querySelector("[data-fills-window]"))

    def _move_cursor(self, key: str) -> None:
        session = self._switcher.session
        if isinstance(session, Study) and session.step_by_key(key):
            return
        rules, focus = session.rules, self._focus
        # The first arrow only shows where the cursor is.
        if focus.is_on_table or key.isdecimal():
            mirrored = self._switcher.record.settings["hand"] == "left"
            focus.move_to(focus.cursor.moved(key, rules, focus.picture, mirrored=mirrored))
        focus.take(show_ring=True)

    def _press(self) -> None:
        session, focus = self._switcher.session, self._focus
        if focus.is_on_table:
            before, pile = session.history.position, focus.cursor.pile
            session.press(focus.cursor.slot(focus.picture))
            if session.history.position is not before:
                focus.move_to(Cursor(pile))
        focus.take(show_ring=True)

    def _read(self, words_for: Callable[[Rules, View], str]) -> None:
        session = self._switcher.session
        session.say(words_for(session.rules, session.shown))
