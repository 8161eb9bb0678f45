"""The kinds of pile, and the table that a game's file makes of them. It is all plain data.

docs/own-game.md explains each field. static/js/cards/ reads the same ones, to draw without Python.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.cards import SUIT_LETTERS


class Columns(NamedTuple):
    cards: Sequence[int]
    """How many are dealt to each, a row at a time."""
    face_up: int | None = None
    """How many of those at the top of each are face up, if not all."""
    more_cards: Sequence[int] = ()
    """Dealt face up in a second round."""
    build: Literal["in suit", "in colour", "alternating colours", "any suit"] | None = None
    """Always downward."""
    move: Literal["one card", "runs", "runs in suit", "runs by cells", "any cards"] = "one card"
    gap: Literal["any card", "kings", "aces", "nothing"] = "any card"
    refill: bool = False
    """A gap takes the reserve's top card at once."""


class Places(NamedTuple):
    """Single cards, in place of columns."""

    picture: str
    """An x for each card. Those that are diagonally below a card cover it."""
    face_down: bool = False
    """A card is face down while it is covered."""

    def points(self) -> list[tuple[int, int]]:
        """Each place's distance across, in half cards, and its row."""
        rows = [row for row in self.picture.splitlines() if row.strip()]
        found = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != " "]
        left = min((x for x, _ in found), default=0)
        return [(x - left, y) for x, y in found]

    def covers(self) -> list[list[int]]:
        """For each place, the indexes of those that lie on it."""
        points = self.points()
        return [
            [index for index, (at, row) in enumerate(points) if row == y + 1 and abs(at - x) <= 1]
            for x, y in points
        ]


class Stock(NamedTuple):
    """It turns cards on to the waste. Where there is none, it deals a card on each column."""

    turn: int = 1
    passes: int | None = 1
    face_up: bool = False
    """Its top card is face up, and in play."""
    waits_for: Literal["discards", "no gap"] | None = None


class Waste(NamedTuple):
    cards: int = 0
    takes: Literal["neighbours", "neighbours, round the corner"] | None = None
    """A waste that takes cards gives none."""


class Reserve(NamedTuple):
    cards: int


class Cells(NamedTuple):
    number: int = 4
    cards: int = 0


class Foundations(NamedTuple):
    """One for each suit of the pack. They build up in suit."""

    start: Literal["empty", "aces", "dealt card"] = "empty"
    take_back: bool = False
    whole_suits: bool = False
    """They take no single card. A run from King to Ace in one suit goes there by itself."""


class Discard(NamedTuple):
    takes: Literal["lower of a suit", "pairs"]
    total: int = 13
    """What a pair's ranks add up to. A card that is worth as much goes alone."""


class Table(NamedTuple):
    columns: Columns | Places
    stock: Stock | None = None
    waste: Waste | None = None
    reserve: Reserve | None = None
    cells: Cells | None = None
    foundations: Foundations | None = None
    discard: Discard | None = None
    suits: str = SUIT_LETTERS
    """The pack: a letter for each thirteen cards."""
    shuffle: Literal["upcard", "microsoft"] = "upcard"
    asks_first: bool = False
    """A tap only selects a card that could go to a gap, or on either of two cards."""
    plays_out: bool = False
    """It is not lost while a move that cannot be reversed is left, even one that gains nothing."""

    def as_columns(self) -> Columns:
        """Places are columns of one card that take nothing."""
        if isinstance(self.columns, Columns):
            return self.columns
        return Columns([1] * len(self.columns.points()), gap="nothing")

    def pile_names(self) -> tuple[str, ...]:
        """In the order in which they are read out, and in which the keyboard reaches them."""
        sources = {"stock": self.stock, "waste": self.waste, "reserve": self.reserve}
        suits = sorted(self.suits) if self.foundations else []
        copies = [suits[: index + 1].count(letter) for index, letter in enumerate(suits)]
        return (
            *(name for name, pile in sources.items() if pile),
            *(f"c{index + 1}" for index in range(self.cells.number if self.cells else 0)),
            *(str(index + 1) for index in range(len(self.as_columns().cards))),
            *(["discard"] if self.discard else []),
            *(
                f"f{letter}{copy if copy > 1 else ''}"
                for letter, copy in zip(suits, copies, strict=True)
            ),
        )
