"""Keeps stray taps and palms (game/ui/input/) from all that is on a board, or is added to it.

It listens outside the board, because a dialog that closes may uncover the page round it.
"""

from game.browser.dom import Bindings, Js, area_of, or_none, point_of
from game.ui.input.palms import Palms
from game.ui.input.taps import QUICK_MS, StrayTaps, Tap, Target
from game.ui.table.geometry import Point

_THINGS = "label, button, a, input, select, textarea, .pile, .felt, dialog, .board"
_ON_TABLE = ".felt, .felt *"


class TapGuard:
    def __init__(self, element: Js, bindings: Bindings) -> None:
        self._root = element.shadowRoot
        self._taps = StrayTaps(self._target_at)
        self._palms = Palms()
        self.last_press: Point | None = None
        """None once the keyboard has been used since."""
        self.is_stray = False
        """Of the press in hand. It may still become a drag, which nobody makes by accident."""
        self._pressed: Js = None
        self._was_on_table = False
        self._released_at = -float("inf")
        self._entered: Js = None
        page = element.getRootNode()
        for kind, listener in {
            "pointerdown": self._on_press,
            "mousedown": self._on_mouse_down,
            "pointerup": self._on_release,
            "pointercancel": self._on_cancel,
            "click": self._on_click,
            "keydown": self._on_key,
        }.items():
            bindings.listen(page, kind, listener, capture=True)

    def is_by_pointer(self, click: Js) -> bool:
        """Otherwise a key, a screen reader or a script made it."""
        return bool(click.detail and click.timeStamp - self._released_at < QUICK_MS)

    def _on_press(self, event: Js) -> None:
        pointer, kind = event.pointerId, event.pointerType
        self._palms.press(pointer, kind)
        if self._stop_if_palm(event, pointer):
            return
        node, self.last_press = event.composedPath()[0], point_of(event)
        self._pressed = self._thing_of(node)
        self._was_on_table = self._pressed is not None and node.matches(_ON_TABLE)
        tap = Tap(event.timeStamp, self.last_press, kind, self._target_of(node))
        self.is_stray = self._taps.press(tap)
        if self._pressed is None and not self.is_stray:
            self._taps.forget()  # What a host's own taps bring about is not ours to judge.

    def _on_mouse_down(self, event: Js) -> None:
        if self.is_stray:
            event.preventDefault()  # It would move the focus, or open a list of options.

    def _on_release(self, event: Js) -> None:
        pointer = event.pointerId
        self._palms.lift(pointer)
        if not self._stop_if_palm(event, pointer):
            self._released_at = event.timeStamp
            self._taps.release(self._released_at, point_of(event))

    def _on_cancel(self, event: Js) -> None:
        self._palms.lift(event.pointerId)

    def _stop_if_palm(self, event: Js, pointer: object) -> bool:
        if pointer not in self._palms:
            return False
        if self._thing_of(event.composedPath()[0]) is not None:
            event.stopPropagation()
            event.preventDefault()
        return True

    def _on_click(self, event: Js) -> None:
        is_palm = self._stop_if_palm(event, getattr(event, "pointerId", None))
        if is_palm or not self.is_by_pointer(event):
            return
        # A finger's click comes after its release, and so lands on whatever that release showed.
        if self.is_stray or self._has_slipped_to(event.composedPath()[0]):
            event.stopPropagation()
            event.preventDefault()

    def _has_slipped_to(self, node: Js) -> bool:
        """A label passes its click to its field, and the felt takes the click that ends a drag."""
        pressed = self._pressed
        if pressed is None or (self._was_on_table and node.matches(_ON_TABLE)):
            return False
        clicked = self._thing_of(node)
        return clicked is None or clicked not in (pressed, getattr(pressed, "control", None))

    def _on_key(self, event: Js) -> None:
        self._taps.forget()
        self.is_stray, self.last_press = False, None
        if getattr(event, "key", "") == "Enter":
            # Held down, it must not go on to press the button that its first press brought up.
            focused = or_none(self._root.activeElement)
            if not event.repeat:
                self._entered = focused
            elif self._entered is not None and focused != self._entered:
                event.preventDefault()

    def _thing_of(self, node: Js) -> Js:
        """The control, pile or surface of this board that a node belongs to, if any."""
        if node is None or node.getRootNode() != self._root:
            return None
        return or_none(node.closest(_THINGS))

    def _target_at(self, point: Point) -> Target:
        return self._target_of(or_none(self._root.elementFromPoint(*point)))

    def _target_of(self, node: Js) -> Target:
        thing = self._thing_of(node)
        if thing is None:
            return Target(None)
        pile = or_none(thing.getAttribute("data-pile"))
        if pile is None:
            return Target(thing, once=thing.hasAttribute("data-once"))
        # Outside the columns, a tap anywhere on a pile means its top card.
        card = or_none(node.closest(".card") if pile.isdecimal() else thing.lastElementChild)
        is_face_up = card is not None and card.hasAttribute("data-card") and pile != "stock"
        return Target((pile, card if is_face_up else None), area_of(card if is_face_up else thing))
