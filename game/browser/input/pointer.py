"""Taps and drags on the table, by mouse, pen or finger."""

from collections.abc import Callable
from dataclasses import dataclass
from math import hypot
from typing import NamedTuple

from pyscript import window

from game.browser.dom import Act, Bindings, Js, area_of, closest, point_of, scale_of
from game.browser.input.tap_guard import TapGuard
from game.browser.view.cards import Cards
from game.cards import UNSEEN, Card
from game.table import Slot
from game.ui.input.gestures import move_to
from game.ui.switcher import Switcher
from game.ui.table.geometry import Point

DRAG_PX = 7
SLIP = 0.22
"""A drag shorter than this many card widths was a tap with a slip of the finger."""
LONGEST_SLIP_PX = 11
"""The same for cards that are narrower than a finger."""
LONGEST_TAP = 0.6
"""In card widths, for a press that holds no card, as on the stock. A longer one does nothing."""


class Aim(NamedTuple):
    pile: str
    card: Card | None
    depth: int | None = None
    """Only in a column. Any other pile stands for its top card, whichever that is by now."""


@dataclass
class Press:
    at: Point
    aim: Aim
    is_stray: bool
    farthest: float = 0

    def travel(self, event: Js) -> Point:
        offset = Point(event.clientX - self.at.x, event.clientY - self.at.y)
        self.farthest = max(self.farthest, hypot(*offset))
        return offset


class Pointer:
    def __init__(
        self,
        root: Js,
        bindings: Bindings,
        act: Act,
        switcher: Switcher,
        cards: Cards,
        guard: TapGuard,
    ) -> None:
        self._act = act
        self._switcher = switcher
        self._cards = cards
        self._guard = guard
        self._felt = root.querySelector(".felt")
        self._presses: dict[int, Press] = {}
        """By pointer. With two thumbs, one tap may begin before the other has ended."""
        self._held: list[Js] = []
        self._scale = 1.0
        listeners: dict[str, Callable[[Js], None]] = {
            "pointerdown": self._down,
            "pointermove": self._move,
            "pointerup": self._up,
            "pointercancel": self._cancel,
            "click": self._click,
            "contextmenu": self._context_menu,
        }
        for kind, listener in listeners.items():
            bindings.listen(self._felt, kind, listener)
        bindings.listen(window, "resize", self._abandon)
        bindings.listen(window, "blur", self._abandon)

    def aim_of(self, node: Js) -> Aim | None:
        """The pile and the card that a press on this node means."""
        if (slot := self._cards.slot_of(node)) is None:
            return None
        pile = self._cards.picture[slot.pile]
        card = pile[slot.depth] if pile and pile[slot.depth] != UNSEEN else None
        return Aim(slot.pile, card, slot.depth if slot.pile.isdecimal() else None)

    def _slot_at(self, aim: Aim) -> Slot | None:
        """None if the card has gone since the press."""
        pile = self._cards.picture.get(aim.pile, ())
        depth = len(pile) - 1 if aim.depth is None else aim.depth
        is_there = (
            pile[depth : depth + 1] == (aim.card,) if aim.card is not None else depth < len(pile)
        )
        return Slot(aim.pile, depth) if is_there and aim.pile in self._cards.picture else None

    def _is_bare_felt(self, event: Js, pile: str) -> bool:
        """A column reaches far below its cards. That takes a selected card, but no other tap."""
        below_cards = pile.isdecimal() and closest(event, ".card, .spot") is None
        return below_cards and self._switcher.session.selected is None

    def _down(self, event: Js) -> None:
        if self._held:
            self._abandon(event)  # A second finger.
            return
        if event.isPrimary:  # Any other press is a palm's, or ended where no event could tell us.
            self._presses.clear()
        # While Hint plays, a press only stops it.
        if event.button == 0 and not self._switcher.session.autoplaying:
            aim, is_stray = self.aim_of(event.target), self._guard.is_stray
            if aim and not self._is_bare_felt(event, aim.pile):
                self._presses[event.pointerId] = Press(point_of(event), aim, is_stray)
            elif not is_stray:
                self._act(lambda: self._switcher.session.deselect())

    def _move(self, event: Js) -> None:
        press = self._presses.get(event.pointerId) if self._presses else None
        if press is None:
            return
        x, y = press.travel(event)
        may_lift = not self._held and len(self._presses) == 1 and press.farthest > DRAG_PX
        if not event.buttons:
            self._abandon(event)  # It was released where no event could tell us.
        elif may_lift and press.aim.card is not None and (slot := self._slot_at(press.aim)):
            self._lift(event.pointerId, slot)
        for element in self._held:
            element.style.transform = f"translate({x / self._scale}px,{y / self._scale}px)"

    def _lift(self, pointer: int, slot: Slot) -> None:
        is_short = self._presses[pointer].farthest < 3 * DRAG_PX
        if self._switcher.session.selected not in (None, slot) and is_short:
            return  # More likely a slip while placing the selected card.
        self._act(lambda: self._switcher.session.lift(slot))
        if self._switcher.session.selected != slot:
            self._presses.clear()
            return
        self._held, self._scale = self._cards.run_from(slot), scale_of(self._felt)
        self._felt.setPointerCapture(pointer)
        for element in self._held:
            element.classList.add("dragged")

    def _up(self, event: Js) -> None:
        press = self._presses.pop(event.pointerId, None)
        if press is None:
            return
        press.travel(event)
        if (slot := self._slot_at(press.aim)) is None:
            if self._held:
                self._abandon(event)
            return
        place = self._cards.piles[slot.pile]
        widths = press.farthest / place.getBoundingClientRect().width if press.farthest else 0
        if self._held and widths > SLIP and press.farthest > LONGEST_SLIP_PX:
            self._drop(slot)
            return
        if self._held:
            self._act(lambda: self._switcher.session.deselect())
        if widths <= LONGEST_TAP and not press.is_stray:
            self._act(lambda: self._switcher.session.tap(slot))

    def _drop(self, slot: Slot) -> None:
        # The cards stay where they are held until the paint, so that they glide on from there.
        held, self._held = self._held, []
        pile = self._pile_under(held[0], slot)
        self._act(lambda: self._switcher.session.drop(slot, pile))
        self._cards.let_go(held)

    def _pile_under(self, element: Js, slot: Slot) -> str | None:
        """The pile that the card overlaps most, except that any which takes it comes first."""
        session, box = self._switcher.session, area_of(element)
        rules, view, touched = session.rules, session.shown, []
        for name in rules.piles:
            share = box.overlap(area_of(self._cards.piles[name])) / (box.width * box.height)
            if share > 0.1 and (view.pile(name) or name not in rules.covers):
                takes_it = rules.legal(view, move_to(rules, view, slot, name))
                touched.append((share + (0.6 if takes_it else 0), name))
        return max(touched)[1] if touched else None

    def _click(self, event: Js) -> None:
        """For clicks that no pointer made: a screen reader's, or one kept from start-up."""
        if not self._guard.is_by_pointer(event) and (slot := self._cards.slot_of(event.target)):
            self._act(lambda: self._switcher.session.tap(slot))

    def _context_menu(self, event: Js) -> None:
        if self._presses:
            event.preventDefault()  # A long press.

    def _cancel(self, event: Js) -> None:
        if self._presses.pop(event.pointerId, None) and self._held:
            self._abandon(event)

    def _abandon(self, _event: Js) -> None:
        self._presses.clear()
        if self._held:
            self._act(lambda: self._switcher.session.deselect())

    def cancel_drag(self) -> None:
        if self._held:
            held, self._held = self._held, []
            self._presses.clear()
            self._cards.let_go(held)
