"""Marks on the table: the selected card, where it can go, the hint, and each pile's name."""

from game.browser.dom import Js, set_attribute
from game.browser.view.cards import Cards
from game.rules import Rules
from game.table import DRAW, View
from game.ui.input.gestures import moves_of
from game.ui.session import Session
from game.ui.table.speech import pile_label


class Marks:
    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self._shown: list[tuple[Js, str, str]] = []
        self._labels: dict[str, str | None] = {}

    def show(self, session: Session) -> None:
        cards, rules, view = self._cards, session.rules, session.shown
        self._name_piles(rules, view)
        marks = []
        if session.selected is not None:
            marks += [
                (element, "data-selected", "") for element in cards.run_from(session.selected)
            ]
            targets = {rules.target(view, move) for move in moves_of(rules, view, session.selected)}
            if not targets.isdisjoint(rules.cells):
                targets.update(cell for cell in rules.cells if not view.pile(cell))
            marks += [(cards.piles[pile], "data-target", "") for pile in sorted(targets)]
        if session.hinted == DRAW:
            marks.append((cards.piles["stock"], "data-hint", "from"))
        elif session.hinted:
            marks.append((cards.at(rules.origin(view, session.hinted)), "data-hint", "from"))
            marks.append((cards.piles[rules.target(view, session.hinted)], "data-hint", "to"))
        for what, word in session.highlights:
            elements = [cards.piles[what]] if isinstance(what, str) else cards.copies_of(what)
            marks += [(element, "data-mark", word) for element in elements]
        if marks != self._shown:
            self.clear()
            for element, name, value in marks:
                element.setAttribute(name, value)
            self._shown = marks

    def _name_piles(self, rules: Rules, view: View) -> None:
        for pile, cards in view.piles().items():
            # A column's cards have names of their own, and an empty place is gone for good.
            is_covered = pile in rules.covers or (pile in rules.columns and bool(cards))
            label = None if is_covered else pile_label(rules, view, pile)
            if label != self._labels.get(pile, ""):
                self._labels[pile], spot = label, self._cards.spots[pile]
                set_attribute(spot, "aria-label", label)
                spot.toggleAttribute("inert", is_covered)

    def clear(self) -> None:
        while self._shown:
            element, name, _ = self._shown.pop()
            element.removeAttribute(name)
