"""The stock and the waste of a puzzle, laid out in rows: its answer depends on their order."""

from game.browser.dom import Js, clone
from game.cards import CODES, Card, suit
from game.messages import card_name
from game.table import Pile
from game.ui.learn.study import Study
from game.ui.session import Session


class WaitingCards:
    def __init__(self, root: Js) -> None:
        self._shape = root.querySelector(".waiting-cards template")
        self._rows = list(root.querySelectorAll(".waiting-cards ol"))
        self._shown: tuple[Pile, Pile] | None = None

    def show(self, session: Session) -> None:
        if not (isinstance(session, Study) and session.strip.shows_waiting_cards):
            return
        piles = session.shown.stock, session.shown.waste
        if piles != self._shown:
            self._shown = piles
            for row, pile in zip(self._rows, piles, strict=True):
                row.replaceChildren(*map(self._item, reversed(pile)))

    def _item(self, card: Card) -> Js:
        item = clone(self._shape)
        item.dataset.suit = CODES[card][1]
        item.firstChild.textContent = (
            f"{CODES[card][0].replace('T', '10')}\u200b{'♣♦♥♠'[suit(card)]}\ufe0e"
        )
        item.firstChild.setAttribute("aria-label", card_name(card))
        return item
