"""The cards in the DOM. Each is a child of its pile; the style sheet decides where it lies."""

from itertools import count

from game.browser.dom import Js, clone, set_attribute
from game.browser.view.motion import Motion, Trip, centre
from game.cards import CODES, UNSEEN, Card
from game.cards import name as card_name
from game.table import COLUMNS
from game.ui.geometry import Point
from game.ui.picture import Flight, Picture, Slot, flights

# Deeper in a squared pile, an animation would cost time and show nothing.
SHOWN_OF_A_PILE = 3


def card_of_element(element: Js) -> Card:
    code = element.getAttribute("data-card")
    return CODES.index(code) if code in CODES else UNSEEN


def _introduce(element: Js, card: Card) -> None:
    """A card in a column is a button. In any other pile, the pile's spot speaks for it."""
    if card != UNSEEN:
        element.setAttribute("role", "button")
        element.setAttribute("aria-label", card_name(card))
        element.tabIndex = -1
    elif element.hasAttribute("role"):
        for attribute in ("role", "aria-label", "tabindex"):
            element.removeAttribute(attribute)


class Cards:
    def __init__(self, root: Js) -> None:
        self.piles: dict[str, Js] = {p.dataset.pile: p for p in root.querySelectorAll(".pile")}
        self.spots: dict[str, Js] = {n: p.querySelector(".spot") for n, p in self.piles.items()}
        self._felt = root.querySelector(".felt")
        self.motion = Motion(self._felt)
        self._shape = root.querySelector(".card-shape")
        # The preview's cards, or those of an earlier stay in the page, are taken over.
        self._elements = {n: list(p.querySelectorAll(".card")) for n, p in self.piles.items()}
        self.picture: Picture = {
            name: tuple(map(card_of_element, elements)) for name, elements in self._elements.items()
        }
        layers = [int(e.style.zIndex or 0) for pile in self._elements.values() for e in pile]
        self._layers = count(max(layers, default=0) + 1)
        for pile in COLUMNS:
            for element, card in zip(self._elements[pile], self.picture[pile], strict=True):
                _introduce(element, card)

    def run_from(self, card: Card) -> list[Js]:
        """The elements of a face-up card and of all that lie on it."""
        for name, pile in self.picture.items():
            if card in pile and card != UNSEEN:
                return self._elements[name][pile.index(card) :]
        return []

    def jump_to(self, picture: Picture) -> None:
        if picture != self.picture:
            self._rearrange(picture, flights(self.picture, picture))

    def deal(self, picture: Picture) -> None:
        self.jump_to(picture)
        if self.motion.on:
            stock = centre(self.piles["stock"])
            tops = [pile[-1] for name, pile in self._elements.items() if pile and name != "stock"]
            self.motion.travel([Trip(top, stock, was_face_up=False) for top in tops])

    def shake(self, card: Card) -> None:
        for element in self.run_from(card)[:1]:
            self.motion.shake(element)

    def glide_to(self, picture: Picture) -> None:
        if picture == self.picture:
            return
        moving = flights(self.picture, picture)
        starts: list[tuple[Flight, Point, bool]] = []
        for flight in moving if self.motion.on else ():
            pile, depth = flight.target
            if flight.source and (pile in COLUMNS or depth >= len(picture[pile]) - SHOWN_OF_A_PILE):
                was = self.picture[flight.source.pile][flight.source.depth]
                starts.append((flight, centre(self._at(flight.source).firstChild), was != UNSEEN))
        self._rearrange(picture, moving)
        self.motion.travel(
            [Trip(self._at(f.target), at, was_up, f.card != UNSEEN) for f, at, was_up in starts]
        )

    def _at(self, slot: Slot) -> Js:
        return self._elements[slot.pile][slot.depth]

    def _rearrange(self, picture: Picture, moving: list[Flight]) -> None:
        elements = [self._at(f.source) if f.source else clone(self._shape) for f in moving]
        arrivals, sources = {f.target for f in moving}, {f.source for f in moving}
        for name, pile in picture.items():
            if pile != self.picture[name]:
                staying = sum(Slot(name, depth) not in arrivals for depth in range(len(pile)))
                for depth in range(staying, len(self._elements[name])):
                    if Slot(name, depth) not in sources:
                        self._elements[name][depth].remove()
                del self._elements[name][staying:]
                self.piles[name].style.setProperty("--upcard--count", len(pile))
        for element, (card, _, (name, depth)) in zip(elements, moving, strict=True):
            set_attribute(element, "data-card", None if card == UNSEEN else CODES[card])
            set_attribute(element, "data-in", None if card == UNSEEN else name)
            _introduce(element, card if name in COLUMNS else UNSEEN)
            # The card that moved last is on top of everything, as on a real table.
            element.style.cssText = f"--depth:{depth};z-index:{next(self._layers)}"
            self.piles[name].append(element)
            self._elements[name].append(element)
        self._felt.style.setProperty(
            "--upcard--tallest", max(len(picture[name]) for name in COLUMNS)
        )
        self.picture = picture
