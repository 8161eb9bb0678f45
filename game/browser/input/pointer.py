"""Taps and drags on the table, by mouse, pen or finger."""

from collections.abc import Callable
from math import hypot
from typing import NamedTuple

from pyscript import window

from game.browser.dom import Act, Bindings, Js, area_of, closest, or_none, point_of, scale_of
from game.browser.input.tap_guard import TapGuard
from game.browser.view.cards import Cards, card_of_element
from game.cards import UNSEEN, Card
from game.table import COLUMNS
from game.ui.geometry import Point
from game.ui.gestures import move_to
from game.ui.switcher import Switcher

DRAG_PX = 7
SLIP = 0.22
"""A drag shorter than this many card widths was a tap with a slip of the finger."""
LONGEST_TAP = 0.6
"""In card widths, for a press that holds no card, as on the stock. A longer one does nothing."""


class Aim(NamedTuple):
    pile: str
    card: Card | None


class Press(NamedTuple):
    pointer: int
    at: Point
    aim: Aim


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
        self._press: Press | None = None
        self._held: list[Js] = []
        self._farthest = 0.0
        self._scale = 1.0
        listeners: dict[str, Callable[[Js], None]] = {
            "pointerdown": self._down,
            "pointermove": self._move,
            "pointerup": self._up,
            "pointercancel": self._abandon,
            "click": self._click,
            "contextmenu": self._context_menu,
        }
        for kind, listener in listeners.items():
            bindings.listen(self._felt, kind, listener)
        bindings.listen(window, "resize", self._abandon)
        bindings.listen(window, "blur", self._abandon)

    def aim_of(self, node: Js) -> Aim | None:
        """The pile and the card that a press on this node means."""
        pile_element = or_none(node.closest(".pile"))
        if pile_element is None:
            return None
        name = pile_element.dataset.pile
        pile = self._cards.picture[name]
        if name in COLUMNS and (element := or_none(node.closest("[data-card]"))) is not None:
            return Aim(name, card_of_element(element))
        return Aim(name, pile[-1] if pile and pile[-1] != UNSEEN else None)

    def _is_bare_felt(self, event: Js, pile: str) -> bool:
        """A column reaches far below its cards. That takes a selected card, but no other tap."""
        below_cards = pile in COLUMNS and closest(event, ".card, .spot") is None
        return below_cards and self._switcher.session.selected is None

    def _down(self, event: Js) -> None:
        if self._held:
            self._abandon(event)  # A second finger.
        elif self._switcher.session.autoplaying:
            self._press = None  # This press only stops it.
        elif event.button == 0:
            aim = self.aim_of(event.target)
            self._press, self._farthest = None, 0
            if aim and not self._is_bare_felt(event, aim.pile):
                self._press = Press(event.pointerId, point_of(event), aim)
            elif not self._guard.is_stray:
                self._act(lambda: self._switcher.session.deselect())

    def _move(self, event: Js) -> None:
        press = self._press
        if press is None or event.pointerId != press.pointer:
            return
        x, y = self._travel(press, event)
        if not event.buttons:
            self._abandon(event)  # It was released where no event could tell us.
        elif not self._held and self._farthest > DRAG_PX and press.aim.card is not None:
            self._lift(press, press.aim.card)
        for element in self._held:
            element.style.transform = f"translate({x / self._scale}px,{y / self._scale}px)"

    def _travel(self, press: Press, event: Js) -> Point:
        offset = Point(event.clientX - press.at.x, event.clientY - press.at.y)
        self._farthest = max(self._farthest, hypot(*offset))
        return offset

    def _lift(self, press: Press, card: Card) -> None:
        if self._switcher.session.selected not in (None, card) and self._farthest < 3 * DRAG_PX:
            return  # More likely a slip while placing the selected card.
        self._act(lambda: self._switcher.session.lift(card))
        if self._switcher.session.selected != card:
            self._press = None
            return
        self._held, self._scale = self._cards.run_from(card), scale_of(self._felt)
        self._felt.setPointerCapture(press.pointer)
        for element in self._held:
            element.classList.add("dragged")

    def _up(self, event: Js) -> None:
        press = self._press
        if press is None or event.pointerId != press.pointer:
            return
        self._press = None
        self._travel(press, event)
        pile, card = press.aim
        place = self._cards.piles[pile]
        widths = self._farthest / place.getBoundingClientRect().width if self._farthest else 0
        if self._held and card is not None and widths > SLIP:
            self._drop(card)
            return
        if self._held:
            self._act(lambda: self._switcher.session.deselect())
        if widths <= LONGEST_TAP and not self._guard.is_stray:
            self._act(lambda: self._switcher.session.tap(pile, card))

    def _drop(self, card: Card) -> None:
        # The cards stay where they are held until the paint, so that they glide on from there.
        held, self._held = self._held, []
        pile = self._pile_under(held[0], card)
        self._act(lambda: self._switcher.session.drop(card, pile))
        self._cards.let_go(held)

    def _pile_under(self, element: Js, card: Card) -> str | None:
        """The pile that the card overlaps most, except that any which takes it comes first."""
        session, box = self._switcher.session, area_of(element)
        legal = session.rules.legal_moves(session.shown)
        touched = []
        for name in session.rules.piles:
            share = box.overlap(area_of(self._cards.piles[name])) / (box.width * box.height)
            if share > 0.1:
                takes_it = move_to(card, name) in legal
                touched.append((share + (0.6 if takes_it else 0), name))
        return max(touched)[1] if touched else None

    def _click(self, event: Js) -> None:
        """For clicks that no pointer made: a screen reader's, or one kept from start-up."""
        if not self._guard.is_by_pointer(event) and (aim := self.aim_of(event.target)):
            self._act(lambda: self._switcher.session.tap(*aim))

    def _context_menu(self, event: Js) -> None:
        if self._press:
            event.preventDefault()  # A long press.

    def _abandon(self, _event: Js) -> None:
        self._press = None
        if self._held:
            self._act(lambda: self._switcher.session.deselect())

    def cancel_drag(self) -> None:
        if self._held:
            held, self._held, self._press = self._held, [], None
            self._cards.let_go(held)
