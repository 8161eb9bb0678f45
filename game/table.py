"""Positions, moves and views, the same for every rule set."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from typing import Any, Literal, NamedTuple, NewType, TypeAlias

from game.cards import UNSEEN, Card

Pile: TypeAlias = tuple[Card, ...]
"""Bottom card first, so `pile[-1]` is the top."""

Status: TypeAlias = Literal["playing", "won", "lost"]

TO_DISCARD = "x"
TO_FOUNDATION = "f"
TO_CELL = "c"


def kind_of(pile: str) -> str:
    """Columns and places are "1" and on, cells "c1" and on, and foundations such as "fS"."""
    if pile.isdecimal():
        return "column"
    return {"c": "cell", "f": "foundation"}.get(pile[0], pile)


class Slot(NamedTuple):
    """Where a card lies, which tells it from its twin."""

    pile: str
    depth: int
    """How many cards lie under it."""


class Move(NamedTuple):
    card: Card
    to: str
    """A column, a cell, one of the three TO_ letters, or the code of the other card of a pair."""
    source: str = ""
    """As `source_mark` gives it. A legal move has it only if a twin could make the move too."""


DRAW = Move(UNSEEN, "stock")
"""Use the stock: deal, turn, or turn the waste over."""


def source_mark(pile: str) -> str:
    return pile if kind_of(pile) in ("column", "cell") else pile[0]


class Shape:
    """The piles and the pack, which all positions of a game share. `shape_of` makes each once."""

    def __init__(self, names: tuple[str, ...], pack: Pile) -> None:
        self.names, self.pack = names, pack
        self.index = {name: index for index, name in enumerate(names)}
        self.columns, self.cells, self.foundations = map(
            self._span, ("column", "cell", "foundation")
        )

    def _span(self, kind: str) -> slice:
        indexes = [index for index, name in enumerate(self.names) if kind_of(name) == kind]
        return slice(indexes[0], indexes[-1] + 1) if indexes else slice(0)

    def __reduce__(self) -> tuple[Any, ...]:
        return shape_of, (self.names, self.pack)


@cache
def shape_of(names: tuple[str, ...], pack: Pile) -> Shape:
    return Shape(names, pack)


class Position(NamedTuple):
    shape: Shape
    stacks: tuple[Pile, ...]
    """The cards of each pile, in the order of the shape's names."""
    hidden: tuple[int, ...]
    """For each pile, a bit for each card that has not been seen. The lowest is the bottom card."""
    pass_number: int = 1
    base: int = 1
    """The rank on which foundations start."""
    left_out: Pile = ()
    """Cards that a set-up position has in no pile. The player knows that they will never come."""

    def pile(self, name: str) -> Pile:
        """A pile that the game does not have is empty."""
        index = self.shape.index.get(name)
        return () if index is None else self.stacks[index]

    def piles(self) -> dict[str, Pile]:
        return dict(zip(self.shape.names, self.stacks, strict=True))

    def with_piles(self, **piles: Pile) -> "Position":
        return self._replace(stacks=tuple((self.piles() | piles).values()))

    @property
    def stock(self) -> Pile:
        return self.pile("stock")

    @property
    def waste(self) -> Pile:
        return self.pile("waste")

    @property
    def reserve(self) -> Pile:
        return self.pile("reserve")

    @property
    def columns(self) -> tuple[Pile, ...]:
        return self.stacks[self.shape.columns]

    @property
    def cells(self) -> tuple[Pile, ...]:
        return self.stacks[self.shape.cells]

    @property
    def foundations(self) -> tuple[Pile, ...]:
        return self.stacks[self.shape.foundations]

    def cards(self) -> list[Card]:
        return [card for pile in self.stacks for card in pile]

    def card_at(self, slot: Slot) -> Card:
        return self.pile(slot.pile)[slot.depth]

    def top_of(self, pile: str) -> Slot:
        return Slot(pile, len(self.pile(pile)) - 1)

    def slots_of(self, card: Card) -> list[Slot]:
        return [
            Slot(name, depth)
            for name, pile in zip(self.shape.names, self.stacks, strict=True)
            if card in pile
            for depth, each in enumerate(pile)
            if each == card
        ]

    def pile_of(self, card: Card) -> str | None:
        """For a card that has no twin."""
        return next((slot.pile for slot in self.slots_of(card)), None)

    def is_gap(self, pile: str) -> bool:
        return pile.isdecimal() and pile in self.shape.index and not self.pile(pile)


View = NewType("View", Position)
"""A position with UNSEEN for every card that the player has not seen."""


def view_of(position: Position) -> View:
    return View(position._replace(stacks=tuple(map(_blanked, position.stacks, position.hidden))))


def _blanked(pile: Pile, hidden: int) -> Pile:
    if not hidden:
        return pile
    count = hidden.bit_count()
    if count == hidden.bit_length():  # They all lie at the bottom, unless a position was set up.
        return (UNSEEN,) * count + pile[count:]
    return tuple(UNSEEN if hidden >> depth & 1 else card for depth, card in enumerate(pile))


def laid_open(position: Position) -> Position:
    """As a puzzle shows it: only cards in the columns may be unseen."""
    hidden, columns = [0] * len(position.hidden), position.shape.columns
    hidden[columns] = position.hidden[columns]
    return position._replace(hidden=tuple(hidden))


def height(position: Position, card: Card) -> int:
    """How many cards lie under this one on a finished foundation."""
    return (card + 1 - position.base) % 13


def without(cards: Iterable[Card], taken: Iterable[Card]) -> list[Card]:
    """The cards in their order, less one for each that is taken."""
    to_skip, rest = Counter(taken), []
    for card in cards:
        if to_skip[card]:
            to_skip[card] -= 1
        else:
            rest.append(card)
    return rest


def unseen_cards(view: View) -> list[Card]:
    """The cards that are face down, as a player who counts knows them: in the pack's order."""
    return sorted(without(view.shape.pack, [*view.left_out, *view.cards()]))


def unseen_count(view: View) -> int:
    return sum(pile.count(UNSEEN) for pile in view.stacks)


def face_down_in_columns(position: Position) -> int:
    return sum(map(int.bit_count, position.hidden[position.shape.columns]))


def is_all_seen(view: View) -> bool:
    return not unseen_count(view)
