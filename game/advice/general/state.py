"""A position in a form that is quick to copy, compare and look up."""

from collections.abc import Callable
from typing import Generic, TypeAlias, TypeVar

from game.cards import UNSEEN, Card
from game.rules import Rules
from game.table import DRAW, Move, Pile, Position, kind_of, source_mark

UNKNOWN = 52
"""A card that the player has not seen. Nothing can be done with it, or put on it."""
FACE_DOWN = 64
"""Added to a card of a column."""

Columns: TypeAlias = tuple[bytes, ...]
Homes: TypeAlias = tuple[int, ...]
State: TypeAlias = tuple[Columns, bytes, Homes, bytes, int, int, bytes]
"""The columns, the cards in cells, the height of each foundation, the talon, how many of its cards
are in the waste, how often the waste has been turned over if that is limited, and the reserve.

The talon is the waste and then the stock, in drawing order.
"""

Turned: TypeAlias = tuple[int, int]
"""The size of the stock, and how often the waste has been turned over."""
Step: TypeAlias = tuple[Turned | None, str, Card, str]
"""How far to turn the stock first, if at all; and a move's source, card and target.

The source is a column's name or a kind of pile.
"""
Child: TypeAlias = tuple[Step, State]

DRAWING: Step = (None, "stock", DRAW.card, DRAW.to)
"""Dealing on the columns, or turning to see an unknown card."""

Key = TypeVar("Key")
Value = TypeVar("Value")
_MOST_REMEMBERED = 30_000


class Memo(dict[Key, Value], Generic[Key, Value]):
    """A function's results. Looking one up is several times quicker than `functools.cache`."""

    def __init__(self, function: Callable[[Key], Value]) -> None:
        self._function = function

    def __missing__(self, key: Key) -> Value:
        if len(self) > _MOST_REMEMBERED:
            self.clear()
        self[key] = value = self._function(key)
        return value


def state_of(rules: Rules, position: Position) -> State:
    hidden = position.hidden[rules.shape.columns]
    columns = tuple(
        bytes(
            card + FACE_DOWN * (bits >> depth & 1 and not rules.covers)
            for depth, card in enumerate(_packed(pile))
        )
        for pile, bits in zip(position.columns, hidden, strict=True)
    )
    return (
        columns,
        bytes(sorted(_packed(sum(position.cells, ())))),
        tuple(map(len, position.foundations)),
        _packed(position.waste + position.stock[::-1]),
        len(position.waste),
        rules.passes_used(position),
        _packed(position.reserve),
    )


def _packed(pile: Pile) -> bytes:
    return bytes(UNKNOWN if card == UNSEEN else card for card in pile)


def turned_up(column: bytes) -> bytes:
    if column and column[-1] >= FACE_DOWN:
        return column[:-1] + bytes([column[-1] - FACE_DOWN])
    return column


def moves_of(rules: Rules, position: Position, step: Step) -> list[Move]:
    """The real moves that make a step."""
    if step == DRAWING:
        return [DRAW]
    turned, source, card, to = step
    moves = []
    while turned and (len(position.stock), rules.passes_used(position)) != turned:
        moves.append(DRAW)
        position = rules.apply(position, DRAW)
    for pile, _ in rules.able(position, Move(card, to)):
        if source in (pile, kind_of(pile)):
            legal = rules.legal(position, Move(card, to, source_mark(pile)))
            return [*moves, legal] if legal else moves
    raise AssertionError(f"The step {step} is not legal.")
