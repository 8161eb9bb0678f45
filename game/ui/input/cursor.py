"""Where the keyboard is on the table."""

from itertools import takewhile
from typing import NamedTuple

from game.cards import UNSEEN, Card
from game.table import COLUMNS
from game.ui.table.picture import Picture


class Cursor(NamedTuple):
    pile: str = "1"
    below: int = 0
    """How many cards down from the top. Only in a column is it ever more than 0."""

    def settled(self, piles: tuple[str, ...], picture: Picture) -> "Cursor":
        """The nearest place that exists."""
        if self.pile not in piles:
            return Cursor()
        face_up = takewhile(lambda card: card != UNSEEN, reversed(picture[self.pile]))
        deepest = len(list(face_up)) - 1 if self.pile in COLUMNS else 0
        return Cursor(self.pile, max(0, min(self.below, deepest)))

    def moved(self, key: str, piles: tuple[str, ...], picture: Picture) -> "Cursor":
        if key in COLUMNS:
            return Cursor(key)
        if key in ("ArrowLeft", "ArrowRight"):
            index = piles.index(self.pile) + (1 if key == "ArrowRight" else -1)
            return Cursor(piles[index % len(piles)])
        below = self.below + (1 if key == "ArrowUp" else -1)
        return Cursor(self.pile, below).settled(piles, picture)

    def card(self, picture: Picture) -> Card | None:
        cards = picture[self.pile]
        return cards[-1 - self.below] if cards and cards[-1] != UNSEEN else None


def in_reading_order(piles: tuple[str, ...], *, mirrored: bool) -> tuple[str, ...]:
    """A mirrored table is reversed, except that its columns still run left to right."""
    if not mirrored:
        return piles
    first, last = piles.index(COLUMNS[0]), piles.index(COLUMNS[-1]) + 1
    return (*reversed(piles[last:]), *COLUMNS, *reversed(piles[:first]))
