"""What a stored row of counts says that a tip is worth."""

from math import sqrt
from typing import NamedTuple

from game.habits import Habit
from tools.odds.store import Row

ONE_TIME_IN: dict[Habit, int] = {"stock-too-soon": 4, "first-gain": 2}
"""Nobody overlooks every move, or always takes the lesser gain. Other habits never let up."""


class Worth(NamedTuple):
    """In wins in a hundred games."""

    gain: float
    margin: float
    """Half of the 95% interval."""
    one_time_in: int

    @property
    def in_words(self) -> str:
        if self.gain <= 0:
            return "Worth too little to show in our trial"
        return f"Worth {self._rounded(self.gain)} wins in 100 games"

    @property
    def doubt(self) -> str:
        margin = f"give or take {self._rounded(self.margin)}"
        if self.one_time_in == 1:
            return margin
        return f"{margin}, against one slip in {self.one_time_in} chances"

    def _rounded(self, wins: float) -> str:
        return f"{wins:.0f}" if self.margin >= 2 and self.gain >= 1.5 else f"{wins:.1f}"


def worth_of(habit: Habit, row: Row) -> Worth:
    """Both players had the same deals, so only those that one of them won bear on the margin."""
    deals, fewer = row["deals"], row["won"] - row[habit]
    error = sqrt(row[f"{habit} differs"] - fewer**2 / deals) / deals
    return Worth(100 * fewer / deals, 196 * error, ONE_TIME_IN.get(habit, 1))
