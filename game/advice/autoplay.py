"""Playing a game to its end by following an adviser."""

from collections.abc import Callable
from typing import TypeAlias

from game.rules import Rules
from game.table import Move, Position, View, view_of
from game.work import Work

Adviser: TypeAlias = Callable[[Rules, View], Work[Move | None]]


def follow(adviser: Adviser, rules: Rules, position: Position) -> Work[tuple[list[Move], int]]:
    """The moves that the adviser makes from each view in turn, and the cards left at the end."""
    line = []
    while move := (yield from adviser(rules, view_of(position))):
        line.append(move)
        position = rules.apply(position, move)
        yield
    return line, rules.cards_left(position)
