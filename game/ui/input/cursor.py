"""Where the keyboard is on the table."""

from itertools import takewhile
from typing import NamedTuple

from game.cards import UNSEEN
from game.rules import Rules
from game.table import Slot
from game.ui.table.picture import Picture


class Cursor(NamedTuple):
    pile: str = "1"
    below: int = 0
    """How many cards down from the top. Only in a column is it ever more than 0."""

    def settled(self, rules: Rules, picture: Picture) -> "Cursor":
        """The nearest place that exists."""
        stops = stops_of(rules, picture)
        if self.pile not in stops:
            columns = [stop for stop in stops if stop in rules.columns] or stops
            here = int(self.pile) if self.pile in rules.covers else 1
            return Cursor(min(columns, key=lambda stop: abs(_number(stop) - here)))
        face_up = takewhile(lambda card: card != UNSEEN, reversed(picture[self.pile]))
        deepest = len(list(face_up)) - 1 if self.pile in rules.columns else 0
        return Cursor(self.pile, max(0, min(self.below, deepest)))

    def moved(self, key: str, rules: Rules, picture: Picture, *, mirrored: bool) -> "Cursor":
        stops = stops_of(rules, picture, mirrored=mirrored)
        if key.isdecimal():
            return Cursor(column_of_key(key, rules, picture) or self.pile)
        if key in ("ArrowLeft", "ArrowRight"):
            index = stops.index(self.pile) + (1 if key == "ArrowRight" else -1)
            return Cursor(stops[index % len(stops)])
        below = self.below + (1 if key == "ArrowUp" else -1)
        return Cursor(self.pile, below).settled(rules, picture)

    def slot(self, picture: Picture) -> Slot:
        return Slot(self.pile, len(picture[self.pile]) - 1 - self.below)


def _number(pile: str) -> int:
    return int(pile) if pile.isdecimal() else 0


def column_of_key(digit: str, rules: Rules, picture: Picture) -> str | None:
    """0 is the tenth. Of places, only those in the open are counted."""
    columns = [name for name in rules.columns if not rules.covers or _is_open(rules, picture, name)]
    return next(iter(columns[(int(digit) - 1) % 10 :]), None)


def _is_open(rules: Rules, picture: Picture, place: str) -> bool:
    return bool(picture[place]) and not any(picture[above] for above in rules.covers[place])


def stops_of(rules: Rules, picture: Picture, *, mirrored: bool = False) -> list[str]:
    """In reading order. A mirrored table is reversed, but its columns still run left to right."""
    first, last = rules.shape.columns.start, rules.shape.columns.stop
    before, after = list(rules.piles[:first]), list(rules.piles[last:])
    columns = [
        c for c in rules.columns if not rules.covers or picture[c][-1:] not in ((), (UNSEEN,))
    ]
    return after[::-1] + columns + before[::-1] if mirrored else before + columns + after
