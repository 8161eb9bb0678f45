"""A month of daily deals and puzzles, as the calendar shows it."""

from datetime import date, timedelta
from typing import NamedTuple

from game.deals import deal_of_day
from game.records.record import Record
from game.records.statistics.daily import Day
from game.rules import Rules
from game.ui import words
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
            return f"{self.standing.left} left" if self.standing.left else "Won"
        return {"in-progress": "Begun", "played": "Played"}.get(self.state, "")

    @property
    def comparison(self) -> str:
        """The score beside par and the best possible."""
        if self.standing is None:
            return ""
        par = self.standing.par
        parts = [] if par is None else [f"Par: {words.left_or_win(par)}"]
        return ". ".join(filter(None, [*parts, self.standing.best_sentence]))

    def label(self, today: date) -> str:
        name = words.long_date(self.day) + (", today" if self.day == today else "")
        said = {
            "future": "not dealt yet",
            "unplayed": "not played",
            "in-progress": "in progress",
            "won": "won",
            "played": "played, with Hint playing",
        }[self.state]
        if self.standing and self.standing.left:
            said = f"played, {words.outcome(self.standing.left)}"
        parts = [f"{name}: {said}, played late" if self.late else f"{name}: {said}"]
        parts += [self.standing.best_sentence, self.standing.par_mark] if self.standing else []
        return ". ".join(filter(None, parts))

    @property
    def puzzle_label(self) -> str:
        name = f"Puzzle of {words.long_date(self.day)}"
        return f"{name}: solved" if self.has_solved_puzzle else name


def month_after(first: date, months: int) -> date:
    year, month = divmod(first.year * 12 + first.month - 1 + months, 12)
    return date(year, month + 1, 1)


def cells_of(record: Record, rules: Rules, first: date) -> list[Cell]:
    today, solved = record.system.today(), record.puzzles[rules.family].days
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
