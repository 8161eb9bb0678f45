"""The stored counts of wins, and what they say that a tip is worth."""

import json
from math import sqrt
from pathlib import Path
from typing import NamedTuple, TypeAlias

from game.habits import Habit
from game.messages import in_figures

Row: TypeAlias = dict[str, int]
"""`deals` is the last deal played, from 1. Each other number counts some of those deals."""
Table: TypeAlias = dict[str, Row]

ONE_TIME_IN: dict[Habit, int] = {"stock-too-soon": 4, "first-gain": 2}
"""Nobody overlooks every move, or always takes the lesser gain. Other habits never let up."""


class Worth(NamedTuple):
    """In wins in a hundred games."""

    gain: float
    margin: float
    """Half of the 95% interval."""
    one_time_in: int

    def rounded(self, wins: float) -> str:
        return in_figures(wins, 0 if self.margin >= 2 and self.gain >= 1.5 else 1)


def read_tables(folder: Path) -> dict[str, Table]:
    return {path.stem: json.loads(path.read_bytes()) for path in folder.glob("*.json")}


def worth_of(habit: Habit, row: Row) -> Worth:
    """Both players had the same deals, so only those that one of them won bear on the margin."""
    deals, fewer = row["deals"], row["won"] - row[habit]
    error = sqrt(row[f"{habit} differs"] - fewer**2 / deals) / deals
    return Worth(100 * fewer / deals, 196 * error, ONE_TIME_IN.get(habit, 1))
