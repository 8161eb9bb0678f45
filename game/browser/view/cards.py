"""The cards on the table. What must move is worked out here, and js/table/cards.js moves it."""

import json

import upcard_host

from game.browser.dom import Js, or_none
from game.browser.view.motion import PACES
from game.cards import CODES, UNSEEN, Card
from game.rules import Rules
from game.table import Slot
from game.ui.table.layout import felt_of
from game.ui.table.picture import Picture, flights

_JUMP = PACES["off"]


def _card_of_code(code: object) -> Card:
    return CODES.index(code) if code in CODES else UNSEEN


class Cards:
    def __init__(self, root: Js) -> None:
        self.pace = PACES["normal"]
        self._felt = root.querySelector(".felt")
        self._elements = upcard_host.cardElementsOf(root)
        self._find_piles()

    def _find_piles(self) -> None:
        piles = self._felt.querySelectorAll(".pile")
        self.piles: dict[str, Js] = {pile.dataset.pile: pile for pile in piles}
        self.spots: dict[str, Js] = {n: p.querySelector(".spot") for n, p in self.piles.items()}
        self.picture: Picture = {
            name: tuple(map(_card_of_code, codes))
            for name, codes in json.loads(self._elements.codes()).items()
        }

    def lay_table(self, rules: Rules) -> bool:
        """Give the felt the piles of this game. False if it had them already."""
        if self._felt.getAttribute("data-laid-for") == rules.id:
            return False
        self._elements.layTable(felt_of(rules))
        self._find_piles()
        return True

    def slot_of(self, node: Js) -> Slot | None:
        """In a column, the card that a node is part of. Anywhere else on a pile, its top."""
        if (pile := or_none(node.closest(".pile"))) is None:
            return None
        name = pile.dataset.pile
        card = or_none(node.closest(".card")) if name.isdecimal() else None
        return Slot(name, self._elements.depthOf(card) if card else len(self.picture[name]) - 1)

    def at(self, slot: Slot) -> Js:
        return self._elements.at(*slot)

    def run_from(self, slot: Slot) -> list[Js]:
        """The elements of a card and of all that lie on it."""
        depths = range(max(0, slot.depth), len(self.picture[slot.pile]))
        return [self.at(Slot(slot.pile, depth)) for depth in depths]

    def copies_of(self, card: Card) -> list[Js]:
        return [
            self.at(Slot(name, depth))
            for name, pile in self.picture.items()
            for depth, each in enumerate(pile)
            if each == card
        ]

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

    def shake(self, slot: Slot) -> None:
        for element in self.run_from(slot)[:1]:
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
