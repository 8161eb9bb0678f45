"""The goal of an exercise or a puzzle: something that can be counted, brought down far enough."""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from game.messages import worded
from game.rules.moving import Mechanics
from game.table import Move, Position, face_down_in_columns

Measure: TypeAlias = Literal["left", "columns", "face-down", "cells", "reserve"]

COUNTS: dict[Measure, Callable[[Mechanics, Position], int]] = {
    "left": lambda rules, position: rules.cards_left(position),
    "columns": lambda _, position: sum(map(bool, position.columns)),
    "face-down": lambda _, position: face_down_in_columns(position),
    "cells": lambda _, position: sum(map(bool, position.cells)),
    "reserve": lambda _, position: len(position.reserve),
}


class Goal(NamedTuple):
    measure: Measure
    most: int

    @classmethod
    def of_fewer(cls, rules: Mechanics, start: Position, measure: Measure, by: int) -> "Goal":
        return cls(measure, COUNTS[measure](rules, start) - by)

    def to_go(self, rules: Mechanics, position: Position) -> int:
        return COUNTS[self.measure](rules, position) - self.most

    def is_reached(self, rules: Mechanics, position: Position) -> bool:
        return rules.is_won(position) if self == WIN else self.to_go(rules, position) <= 0

    def up_to(self, rules: Mechanics, position: Position, line: list[Move]) -> list[Move] | None:
        """As many of the moves as it needs. None if one is illegal, or they fall short."""
        for count, move in enumerate(line):
            if self.is_reached(rules, position):
                return line[:count]
            if move not in rules.legal_moves(position):
                return None
            position = rules.apply(position, move)
        return line if self.is_reached(rules, position) else None

    def in_words(self, rules: Mechanics, start: Position) -> str:
        """To follow "to" in a sentence. It counts what is done, since not all cards left show."""
        if self == WIN:
            return worded("goal.win")
        kind: str = self.measure
        if kind == "left":
            kind = "up" if rules.foundations else "clear" if rules.waste_takes else "discard"
            kind = "clear" if rules.discards == "pairs" else kind
        return worded(f"goal.{kind}", count=max(0, self.to_go(rules, start)))


WIN = Goal("left", 0)
