"""The cards on the table. What must move is worked out here, and js/table/cards.js moves it."""

import json

import upcard_host

from game.browser.dom import Js
from game.browser.view.motion import PACES
from game.cards import CODES, UNSEEN, Card
from game.ui.table.picture import Picture, flights

_JUMP = PACES["off"]


def card_of_element(element: Js) -> Card:
    return _card_of_code(element.getAttribute("data-card"))


def _card_of_code(code: object) -> Card:
    return CODES.index(code) if code in CODES else UNSEEN


class Cards:
    def __init__(self, root: Js) -> None:
        self.piles: dict[str, Js] = {p.dataset.pile: p for p in root.querySelectorAll(".pile")}
        self.spots: dict[str, Js] = {n: p.querySelector(".spot") for n, p in self.piles.items()}
        self.pace = PACES["normal"]
        self._elements = upcard_host.cardElementsOf(root)
        self.picture: Picture = {
            name: tuple(map(_card_of_code, codes))
            for name, codes in json.loads(self._elements.codes()).items()
        }

    def run_from(self, card: Card) -> list[Js]:
        """The elements of a face-up card and of all that lie on it."""
        for name, pile in self.picture.items():
            if card in pile and card != UNSEEN:
                return [self._elements.at(name, at) for at in range(pile.index(card), len(pile))]
        return []

    def jump_to(self, picture: Picture) -> None:
        self._rearrange(picture, _JUMP)

    def glide_to(self, picture: Picture) -> bool:
        """False if nothing glides, as with animations off."""
        return self._rearrange(picture, self.pace)

    def deal(self, picture: Picture) -> None:
        self.jump_to(picture)
        self._elements.deal(self.pace)

    def fit(self) -> None:
        """After the kind of table has changed, or the room for a message."""
        self._elements.fit()

    def let_go(self, held: list[Js]) -> None:
        for element in held:
            self._elements.letGo(element, self.pace)

    def shake(self, card: Card) -> None:
        for element in self.run_from(card)[:1]:
            self._elements.shake(element, self.pace)

    def celebrate(self, on: bool) -> None:
        self._elements.celebrate(on, self.pace)

    def _rearrange(self, picture: Picture, pace: float) -> bool:
        before = self.picture
        if picture == before:
            return False
        change = {
            "heights": {name: len(pile) for name, pile in picture.items() if pile != before[name]},
            "flights": [
                (None if card == UNSEEN else CODES[card], source, target)
                for card, source, target in flights(before, picture)
            ],
        }
        are_flying: bool = self._elements.rearrange(json.dumps(change), pace)
        self.picture = picture
        return are_flying
