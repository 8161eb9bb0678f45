"""The keyboard's place on the table, which is one stop for Tab: the card or pile at the cursor."""

from game.browser.dom import Bindings, Js, closest
from game.browser.view.cards import Cards
from game.rules import Rules
from game.ui.input.cursor import Cursor
from game.ui.table.picture import Picture


class TableFocus:
    def __init__(self, root: Js, bindings: Bindings, cards: Cards) -> None:
        self.cursor = Cursor()
        self._root = root
        self._cards = cards
        self._felt = root.querySelector(".felt")
        self._stop: Js = None
        self._is_finger_playing = False
        """The focus then rests on the felt. Moving it from card to card costs 2 ms a move."""
        self.is_finger_down = False
        """On a pile. The focus is then on no card, so none can take it along."""
        self._was_dialog_used = False
        bindings.listen(root, "click", self._note_dialog, capture=True)
        bindings.listen(root, "keydown", self._note_dialog, capture=True)
        bindings.listen(self._felt, "focusin", self._follow_focus)
        bindings.listen(self._felt, "pointerdown", self._on_press)
        bindings.listen(self._felt, "touchend", self._on_touch_end)
        bindings.listen(self._felt, "touchcancel", self._on_touch_end)
        bindings.listen(self._felt, "focusout", self._on_focus_out)
        bindings.listen(self._felt, "keyup", self._on_key_up)

    @property
    def is_on_table(self) -> bool:
        """A button that lies on the felt is a stop of its own."""
        return self._is_on_table(self._root.activeElement)

    @property
    def is_on_board(self) -> bool:
        return self._is_finger_playing or bool(self._root.activeElement)

    @property
    def picture(self) -> Picture:
        """The cards that the cursor moves over."""
        return self._cards.picture

    def after_paint(self, rules: Rules, *, was_on_board: bool) -> None:
        """A paint may have moved, covered or hidden the element that had the focus."""
        self.cursor = self.cursor.settled(rules, self._cards.picture)
        if self._is_finger_playing:
            return
        focused = self._root.activeElement
        is_lost = not focused or focused.closest("[hidden], [inert], dialog:not([open])")
        self._settle(take_focus=was_on_board if is_lost else self._is_on_table(focused))

    def after_new_cards(self) -> None:
        """If a dialog's choice brought them, Space must not press the button that opened it."""
        if self._was_dialog_used and not self._root.querySelector("dialog[open]"):
            self._was_dialog_used = False
            self._settle(take_focus=self.is_on_board)

    def move_to(self, cursor: Cursor) -> None:
        self.cursor = cursor

    def take(self, *, show_ring: bool) -> None:
        self._show_ring(show_ring)
        self._settle(take_focus=True)

    def release(self) -> None:
        if self._stop is not None:
            self._stop.tabIndex = -1

    def _settle(self, *, take_focus: bool) -> None:
        cards, cursor = self._cards, self.cursor
        slot = cursor.slot(cards.picture)
        stop = (
            cards.at(slot) if slot.pile.isdecimal() and slot.depth >= 0 else cards.spots[slot.pile]
        )
        if stop != self._stop:
            self.release()
            self._stop = stop
        stop.tabIndex = 0
        if take_focus and stop != self._root.activeElement:
            stop.focus(preventScroll=True)

    def _is_on_table(self, focused: Js) -> bool:
        return bool(focused and focused.matches(".felt, .felt :not(button)"))

    def _follow_focus(self, event: Js) -> None:
        """A screen reader or a tap may put the focus on any card."""
        if event.target == self._stop or (slot := self._cards.slot_of(event.target)) is None:
            return
        self.cursor = Cursor(slot.pile, len(self._cards.picture[slot.pile]) - 1 - slot.depth)
        self._settle(take_focus=True)

    def _on_press(self, event: Js) -> None:
        self._show_ring(False)
        # A screen reader's touch has no width. And a swipe past the board must not take the focus,
        # so the first tap is left to the browser.
        is_finger = event.pointerType == "touch" and event.width > 0
        self.is_finger_down = is_finger and closest(event, ".pile") is not None
        if self.is_finger_down and (self._is_finger_playing or self.is_on_table):
            event.preventDefault()  # Or a mouse press would follow the tap, and move the focus.
            if not self._is_finger_playing:
                self._felt.focus(preventScroll=True)
                self._is_finger_playing = True

    def _on_touch_end(self, event: Js) -> None:
        """The release has made the move. A click would do nothing more, and cost 2 ms."""
        if self.is_finger_down and self._is_finger_playing and event.cancelable:
            event.preventDefault()
        self.is_finger_down = False

    def _on_focus_out(self, event: Js) -> None:
        if self._is_finger_playing and event.target == self._felt:
            self._is_finger_playing = False
            self._settle(take_focus=False)

    def _note_dialog(self, event: Js) -> None:
        self._was_dialog_used = closest(event, "dialog") is not None

    def _on_key_up(self, event: Js) -> None:
        if event.key == "Tab":
            self._show_ring(True)

    def _show_ring(self, shown: bool) -> None:
        self._felt.toggleAttribute("data-by-pointer", not shown)
