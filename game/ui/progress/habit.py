"""The player's costliest habit in recent games, whether it is fading, and examples of it."""

from typing import NamedTuple

from game.habits import LEAST_COST, Habit, costliest
from game.messages import worded
from game.records.record import Record
from game.records.statistics.results import Result
from game.records.statistics.slips import Slip
from game.rules import Rules
from game.work import Work

GAMES_LOOKED_AT = 20
_FEWEST_FOR_A_TREND = 6

Games = list[tuple[Result, tuple[Slip, ...]]]


class Example(NamedTuple):
    result: Result
    slip: Slip


class CostliestHabit(NamedTuple):
    habit: Habit
    times: list[int]
    """In each game, the oldest first."""
    examples: list[Example]
    """The costliest first. A slight one is shown only if there is no other."""

    @property
    def words(self) -> str:
        games = worded("trend.games", count=len(self.times))
        return f"{worded('trend.times', count=sum(self.times), games=games)} {self._trend()}"

    def _trend(self) -> str:
        if len(self.times) < _FEWEST_FOR_A_TREND:
            return worded("trend.too_soon")
        half = len(self.times) // 2
        now, before = sum(self.times[-half:]), sum(self.times[-2 * half : -half])
        # One time more or less is no more than chance.
        name = "fading" if now < before - 1 else "growing" if now > before + 1 else "steady"
        return worded(f"trend.{name}", now=now, before=before, games=half)


def graded_games(record: Record, rules: Rules) -> Work[Games]:
    """The last few that the coach has looked at, the oldest first."""
    recent = record.ledgers[rules.id].recent()[-2 * GAMES_LOOKED_AT :]
    notes = yield from record.slips[rules.id].finding(recent)
    games = [(result, note.slips) for result, note in zip(recent, notes, strict=True) if note]
    return games[-GAMES_LOOKED_AT:]


def costliest_habit(games: Games) -> CostliestHabit | None:
    habit = costliest(((it.habit, it.cost) for _, slips in games for it in slips), len(games))
    if habit is None:
        return None
    times = [sum(slip.times for slip in slips if slip.habit == habit) for _, slips in games]
    examples = examples_of(habit, games)
    clear = [each for each in examples if each.slip.cost >= LEAST_COST]
    return CostliestHabit(habit, times, clear or examples[:1])


def examples_of(habit: Habit, games: Games) -> list[Example]:
    found = [
        Example(result, slip)
        for result, slips in games
        for slip in slips
        if slip.habit == habit and result.line
    ]
    return sorted(found, key=lambda example: -example.slip.cost)
