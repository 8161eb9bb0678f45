"""A puzzle's stock, waste and reserve, laid out in rows: its answer depends on their order."""

from game.browser.dom import Js, clone
from game.cards import CODES, Card, suit
from game.messages import card_name
from game.table import Pile
from game.ui.learn.study import Study
from game.ui.session import Session


class WaitingCards:
    def __init__(self, root: Js) -> None:
        self._shape = root.querySelector(".waiting-cards template")
        self._rows = {row.dataset.row: row for row in root.querySelectorAll("[data-row]")}
        self._shown: dict[str, Pile] = {}

    def show(self, session: Session) -> None:
        names = session.strip.laid_out if isinstance(session, Study) else ()
        piles = {name: session.shown.pile(name) for name in names}
        if piles != self._shown:
            self._shown = piles
            for name, row in self._rows.items():
                row.hidden = name not in piles
                cards = reversed(piles.get(name, ()))
                row.querySelector("ol").replaceChildren(*map(self._item, cards))

    def _item(self, card: Card) -> Js:
        item = clone(self._shape)
        item.dataset.suit = CODES[card][1]
        item.firstChild.textContent = (
            f"{CODES[card][0].replace('T', '10')}\u200b{'♣♦♥♠'[suit(card)]}\ufe0e"
        )
        item.firstChild.setAttribute("aria-label", card_name(card))
        return item
