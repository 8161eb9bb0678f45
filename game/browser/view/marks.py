"""Marks on the table: the selected card, where it can go, the hint, and each pile's name."""

from game.browser.dom import Js, set_attribute
from game.browser.view.cards import Cards
from game.table import COLUMNS, DRAW
from game.ui.input.gestures import moves_of
from game.ui.session import Session
from game.ui.table.speech import pile_label


class Marks:
    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self._shown: list[tuple[Js, str, str]] = []
        self._labels: dict[str, str | None] = {}

    def show(self, session: Session) -> None:
        self._name_piles(session)
        cards = self._cards
        marks = []
        if session.selected is not None:
            marks += [
                (element, "data-selected", "") for element in cards.run_from(session.selected)
            ]
            moves = moves_of(session.rules, session.shown, session.selected)
            marks += [(cards.piles[move.target], "data-target", "") for move in moves]
        if session.hinted == DRAW:
            marks.append((cards.piles["stock"], "data-hint", "from"))
        elif session.hinted:
            marks.append((cards.run_from(session.hinted.card)[0], "data-hint", "from"))
            marks.append((cards.piles[session.hinted.target], "data-hint", "to"))
        for what, word in session.highlights:
            element = cards.piles[what] if isinstance(what, str) else cards.run_from(what)[0]
            marks.append((element, "data-mark", word))
        if marks != self._shown:
            self.clear()
            for element, name, value in marks:
                element.setAttribute(name, value)
            self._shown = marks

    def _name_piles(self, session: Session) -> None:
        position = session.shown
        for pile in session.rules.piles:
            # A column's cards have names of their own.
            is_covered = pile in COLUMNS and not position.is_gap(pile)
            label = None if is_covered else pile_label(position, pile)
            if label != self._labels.get(pile, ""):
                self._labels[pile], spot = label, self._cards.spots[pile]
                set_attribute(spot, "aria-label", label)
                spot.toggleAttribute("inert", is_covered)

    def clear(self) -> None:
        while self._shown:
            element, name, _ = self._shown.pop()
            element.removeAttribute(name)
