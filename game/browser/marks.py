"""Highlights: the selected card, where it can go, and the hint."""

from game.browser.cards import Cards
from game.browser.dom import Js
from game.table import DRAW
from game.ui.gestures import moves_of
from game.ui.session import Session


class Marks:
    def __init__(self, cards: Cards) -> None:
        self._cards = cards
        self._shown: list[tuple[Js, str, str]] = []

    def show(self, session: Session) -> None:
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
        if marks != self._shown:
            self.clear()
            for element, name, value in marks:
                element.setAttribute(name, value)
            self._shown = marks
        shaken, session.shaken = session.shaken, None
        for element in [] if shaken is None else cards.run_from(shaken)[:1]:
            cards.motion.shake(element)

    def clear(self) -> None:
        while self._shown:
            element, name, _ = self._shown.pop()
            element.removeAttribute(name)
