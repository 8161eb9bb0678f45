"""Taps and drags, by mouse, pen or finger."""

from math import hypot
from typing import TYPE_CHECKING, NamedTuple

from pyscript import window

from game.browser.cards import card_of_element
from game.browser.dom import Js, closest
from game.browser.ghost_clicks import GhostClicks
from game.browser.motion import Point, Trip, centre
from game.cards import UNSEEN, Card
from game.table import COLUMNS
from game.ui.gestures import move_to

if TYPE_CHECKING:
    from game.browser.board import Board

DRAG_PX = 7
SLIP = 0.22
"""A drag shorter than this many card widths was a tap with a slip of the finger."""


class Press(NamedTuple):
    pointer: int
    at: Point
    pile: str
    card: Card | None


class Pointer:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self._felt = board.root.querySelector(".felt")
        self._press: Press | None = None
        self._held: list[Js] = []
        self._farthest = 0.0
        self._clicks = GhostClicks(board.root, board.bindings)
        listen = board.bindings.listen
        listen(self._felt, "pointerdown", self._down)
        listen(self._felt, "pointermove", self._move)
        listen(self._felt, "pointerup", self._up)
        listen(self._felt, "pointercancel", self._abandon)
        listen(self._felt, "click", self._click)
        listen(self._felt, "contextmenu", self._context_menu)
        listen(window, "resize", self._abandon)
        listen(window, "blur", self._abandon)

    def _read(self, event: Js) -> tuple[str, Card | None] | None:
        """The pile and the card that an event is aimed at."""
        pile_element = closest(event, ".pile")
        if pile_element is None:
            return None
        name = pile_element.dataset.pile
        pile = self._board.cards.picture[name]
        element = closest(event, "[data-card]")
        if name in COLUMNS and element is not None:
            return name, card_of_element(element)
        return name, pile[-1] if pile and pile[-1] != UNSEEN else None

    def _is_bare_felt(self, event: Js, pile: str) -> bool:
        """A column reaches far below its cards. That takes a selected card, but no other tap."""
        below_cards = pile in COLUMNS and closest(event, ".card, .spot") is None
        return below_cards and self._board.desk.session.selected is None

    def _down(self, event: Js) -> None:
        if self._held:
            self._abandon(event)  # A second finger.
        elif self._board.desk.session.autoplaying:
            self._press = None  # This press only stops it.
        elif event.button == 0:
            aim = self._read(event)
            self._press, self._farthest = None, 0
            if aim and not self._is_bare_felt(event, aim[0]):
                self._press = Press(event.pointerId, Point(event.clientX, event.clientY), *aim)
            else:
                self._board.act(self._board.desk.session.deselect)

    def _move(self, event: Js) -> None:
        press = self._press
        if press is None or press.card is None or event.pointerId != press.pointer:
            return
        x, y = event.clientX - press.at.x, event.clientY - press.at.y
        self._farthest = max(self._farthest, hypot(x, y))
        if not event.buttons:
            self._abandon(event)  # It was released where no event could tell us.
        elif not self._held and self._farthest > DRAG_PX:
            self._lift(press, press.card)
        for element in self._held:
            element.style.transform = f"translate({x}px,{y}px)"

    def _lift(self, press: Press, card: Card) -> None:
        session = self._board.desk.session
        if session.selected not in (None, card) and self._farthest < 3 * DRAG_PX:
            return  # More likely a slip while placing the selected card.
        if session.lift(card):
            self._board.paint()
            self._held = self._board.cards.run_from(card)
            self._felt.setPointerCapture(press.pointer)
            for element in self._held:
                element.classList.add("dragged")
        else:
            self._press = None
            self._board.paint()

    def _up(self, event: Js) -> None:
        press, session = self._press, self._board.desk.session
        if press is None or event.pointerId != press.pointer:
            return
        self._press = None
        card = press.card
        if self._held and card is not None:
            if self._farthest > SLIP * self._held[0].offsetWidth:
                self._drop(card)
                return
            session.deselect()
        self._board.act(lambda: session.tap(press.pile, card))

    def _drop(self, card: Card) -> None:
        # The cards stay where they are held until the paint, so that they glide on from there.
        held, self._held = self._held, []
        self._board.act(
            lambda: self._board.desk.session.drop(card, self._pile_under(held[0], card))
        )
        self._put_back(held)

    def _pile_under(self, element: Js, card: Card) -> str | None:
        """The pile that the card overlaps most, except that any which takes it comes first."""
        session, box = self._board.desk.session, element.getBoundingClientRect()
        legal = session.rules.legal_moves(session.shown)
        touched = []
        for name in session.rules.piles:
            pile = self._board.cards.piles[name].getBoundingClientRect()
            across = min(box.right, pile.right) - max(box.left, pile.left)
            down = min(box.bottom, pile.bottom) - max(box.top, pile.top)
            share = max(0, across) * max(0, down) / (box.width * box.height)
            if share > 0.1:
                takes_it = move_to(card, name) in legal
                touched.append((share + (0.6 if takes_it else 0), name))
        return max(touched)[1] if touched else None

    def _click(self, event: Js) -> None:
        """For clicks that no pointer made: a screen reader's, or one kept from start-up."""
        if not self._clicks.is_by_pointer(event) and (aim := self._read(event)):
            self._board.act(lambda: self._board.desk.session.tap(*aim))

    def _context_menu(self, event: Js) -> None:
        if self._press:
            event.preventDefault()  # A long press.

    def _abandon(self, _event: Js) -> None:
        self._press = None
        if self._held:
            self._board.act(self._board.desk.session.deselect)

    def cancel_drag(self) -> None:
        if self._held:
            held, self._held, self._press = self._held, [], None
            self._put_back(held)

    def _put_back(self, elements: list[Js]) -> None:
        trips = [Trip(element, centre(element)) for element in elements if element.style.transform]
        for element in elements:
            element.classList.remove("dragged")
            element.style.transform = ""
        if self._board.cards.motion.on:
            self._board.cards.motion.travel(trips)
