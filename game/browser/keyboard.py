"""Keys, and the cursor that they move about the table."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pyscript import document

from game.browser.cards import card_of_element
from game.browser.dom import Js, closest
from game.cards import UNSEEN
from game.table import COLUMNS
from game.ui import counsel, speech
from game.ui.cursor import Cursor, in_reading_order
from game.ui.keys import REPEATING, command_for

if TYPE_CHECKING:
    from game.browser.board import Board

_FIELDS = "input:not([type=range]), textarea, select"


class Keyboard:
    """The table is one stop for Tab: the card or pile at the cursor."""

    def __init__(self, board: "Board", commands: dict[str, Callable[[], object]]) -> None:
        self._board = board
        self._desk = board.desk
        self._felt = board.root.querySelector(".felt")
        self._cursor = Cursor()
        self._stop: Js = None
        self._key = ""
        self._commands = commands | {
            "move-cursor": self._move_cursor,
            "press": self._press,
            "read-tops": lambda: self._read(speech.top_cards),
            "read-moves": lambda: self._read(speech.legal_moves),
            "read-pile": lambda: self._read(
                lambda rules, position: speech.whole_pile(rules, position, self._cursor.pile)
            ),
        }
        listen = board.bindings.listen
        # A board that is its whole page takes keys anywhere; any other only while it has focus.
        listen(
            document if board.element.hasAttribute("page") else board.element,
            "keydown",
            self._on_key,
        )
        listen(self._felt, "focusin", self._follow_focus)
        listen(self._felt, "pointerdown", lambda _event: self._show_ring(False))
        listen(self._felt, "keyup", self._on_key_up)

    @property
    def has_focus(self) -> bool:
        return bool(self._felt.contains(self._board.root.activeElement))

    def settle(self, *, take_focus: bool) -> None:
        """After a paint, which may have moved the element that had the focus."""
        cards = self._board.cards
        self._cursor = cursor = self._cursor.settled(self._desk.session.rules.piles, cards.picture)
        card = cursor.card(cards.picture) if cursor.pile in COLUMNS else None
        stop = cards.spots[cursor.pile] if card is None else cards.run_from(card)[0]
        if stop != self._stop:
            self.release()
            self._stop = stop
        stop.tabIndex = 0
        if (take_focus or self.has_focus) and stop != self._board.root.activeElement:
            stop.focus(preventScroll=True)

    def take_focus(self) -> None:
        """After a click on a button, so that Space turns the stock and does not press it again."""
        self._show_ring(False)
        self.settle(take_focus=True)

    def release(self) -> None:
        if self._stop is not None:
            self._stop.tabIndex = -1

    def _on_key(self, event: Js) -> None:
        target = event.composedPath()[0]
        if target.matches(_FIELDS) or target.isContentEditable or self._board.dialogs.any_open:
            return
        self._key, session = getattr(event, "key", ""), self._desk.session
        command = command_for(
            self._key,
            control=event.ctrlKey or event.metaKey,
            shift=event.shiftKey,
            alt=event.altKey,
            letters=self._desk.record.settings["letter-keys"] == "on",
        )
        if session.autoplaying and not event.repeat:
            if command:
                event.preventDefault()
            self._board.act(lambda: counsel.stop_autoplay(session))
        elif command and not event.defaultPrevented and not self._is_taken(command, target):
            event.preventDefault()
            self._board.menu.close()
            if not event.repeat or command in REPEATING:
                self._board.act(self._commands[command])

    def _on_key_up(self, event: Js) -> None:
        if event.key == "Tab":
            self._show_ring(True)

    def _is_taken(self, command: str, target: Js) -> bool:
        """Whether the key already means something to the control that has the focus."""
        if command in ("draw", "press"):
            return bool(target.matches("button, a"))
        if command == "move-cursor" and target.matches("input"):
            return True
        return command in ("escape", "move-cursor") and self._board.menu.is_open

    def _move_cursor(self) -> None:
        session, mirrored = self._desk.session, self._desk.record.settings["hand"] == "left"
        # The first arrow only shows where the cursor is.
        if self.has_focus or self._key in COLUMNS:
            piles = in_reading_order(session.rules.piles, mirrored=mirrored)
            self._cursor = self._cursor.moved(self._key, piles, self._board.cards.picture)
        self._show_ring(True)
        self.settle(take_focus=True)

    def _press(self) -> None:
        if self.has_focus:
            cursor, session = self._cursor, self._desk.session
            before = session.history.position
            session.press(cursor.pile, cursor.card(self._board.cards.picture))
            if session.history.position is not before:
                self._cursor = Cursor(cursor.pile)
        self._show_ring(True)
        self.settle(take_focus=True)

    def _read(self, words_for: Callable[..., str]) -> None:
        session = self._desk.session
        session.say(words_for(session.rules, session.shown))

    def _follow_focus(self, event: Js) -> None:
        """A screen reader or a tap may put the focus on any card."""
        if event.target == self._stop or (element := closest(event, ".pile")) is None:
            return
        pile, card = element.dataset.pile, card_of_element(event.target)
        cards = self._board.cards.picture[pile]
        self._cursor = Cursor(pile, 0 if card == UNSEEN else len(cards) - 1 - cards.index(card))
        self.settle(take_focus=False)

    def _show_ring(self, shown: bool) -> None:
        self._felt.toggleAttribute("data-by-pointer", not shown)
