"""A month of daily deals and puzzles, as the calendar shows it."""

from datetime import date, timedelta
from typing import NamedTuple

from game.deals import deal_of_day
from game.messages import one_after_another, worded
from game.puzzles import puzzle_game
from game.records.record import Record
from game.records.statistics.daily import Day
from game.rules import Rules
from game.ui.play.par import Standing, standing_of


class Cell(NamedTuple):
    day: date
    state: str
    """A Day's state, or "future"."""
    late: bool = False
    standing: Standing | None = None
    """Of the player's best score, if there is one."""
    line: str = ""
    """The moves of the day's best game, if they are still kept."""
    has_solved_puzzle: bool = False

    @property
    def mark(self) -> str:
        if self.standing:
            return worded("day.score", count=self.standing.left)
        return worded(f"day.mark_{self.state}") if self.state in ("in-progress", "played") else ""

    @property
    def comparison(self) -> str:
        """The score beside par and the best possible."""
        if self.standing is None:
            return ""
        par = self.standing.par
        parts = [] if par is None else [worded("par.figure", count=par)]
        return one_after_another(filter(None, [*parts, self.standing.best_sentence]))

    def label(self, today: date) -> str:
        name = worded("day.today" if self.day == today else "day.date", day=self.day)
        said = worded(f"day.state_{self.state}")
        if self.standing and self.standing.left:
            said = worded("day.lost", count=self.standing.left)
        parts = [worded("day.late" if self.late else "day.label", day=name, state=said)]
        parts += [self.standing.best_sentence, self.standing.par_mark] if self.standing else []
        return one_after_another(filter(None, parts))

    @property
    def puzzle_label(self) -> str:
        return worded(
            "puzzle.of_day_solved" if self.has_solved_puzzle else "puzzle.of_day", day=self.day
        )


def month_after(first: date, months: int) -> date:
    year, month = divmod(first.year * 12 + first.month - 1 + months, 12)
    return date(year, month + 1, 1)


def cells_of(record: Record, rules: Rules, first: date) -> list[Cell]:
    today, solved = record.system.today(), record.puzzles[puzzle_game(rules)].days
    days, cells = record.days(rules, first), []
    for offset in range((month_after(first, 1) - first).days):
        day = first + timedelta(days=offset)
        if day > today:
            cells.append(Cell(day, "future"))
            continue
        state, left, late, line = days.get(day, Day())
        standing = None if left is None else standing_of(record, rules, deal_of_day(day), left)
        cells.append(Cell(day, state, late, standing, line, day in solved))
    return cells


def in_weeks(cells: list[Cell]) -> list[list[Cell | None]]:
    """Monday to Sunday, with None for days of other months."""
    slots = [None] * cells[0].day.weekday() + [*cells]
    slots += [None] * (-len(slots) % 7)
    return [slots[start : start + 7] for start in range(0, len(slots), 7)]
