"""The player's tries at one game's puzzles. The rating and all else follow from them."""

from collections import Counter
from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple, Self, TypeAlias

from game.deals import LAST_DEAL, day_of_deal, deal_of_day
from game.puzzles import Puzzle, number_of_day
from game.records.practice.due_again import is_due
from game.records.store.checks import count, identifier, one_of, row_of, whole_number
from game.records.store.journal import Journal
from game.records.store.storage import Storage
from game.records.system import System
from game.work import Later

Outcome: TypeAlias = Literal["missed", "solved", "finished"]
"""A wrong move, or help; the goal, reached without a miss; or the goal, reached after one."""
OUTCOMES: tuple[Outcome, ...] = ("missed", "solved", "finished")

FIRST_RATING = 800
_LOWEST_RATING = 100
_MOST_DIFFICULTY = 10_000


class PuzzleTry(NamedTuple):
    id: str
    puzzle: int
    difficulty: int
    """Kept here, so that the rating can be told without the puzzles."""
    at: int
    """Seconds since 1970. It orders the tries, and never goes back when the clock does."""
    outcome: Outcome
    day: int
    """As in 20260726, if it was that day's puzzle. Otherwise 0."""

    @classmethod
    def checked(cls, row: object) -> Self:
        id, puzzle, difficulty, at, outcome, day = row_of(row, cls._fields)
        return cls(
            identifier(id),
            whole_number(puzzle, "puzzle", 1),
            whole_number(difficulty, "difficulty", 0, _MOST_DIFFICULTY),
            count(at, "at"),
            one_of(outcome, "outcome", OUTCOMES),
            whole_number(day, "day", 0, LAST_DEAL),
        )


class PuzzleProgress(Journal[PuzzleTry]):
    row_type = PuzzleTry

    def __init__(self, storage: Storage, system: System, later: Later, game: str) -> None:
        super().__init__(storage, system, later, f"puzzles:{game}:")

    def _better(self, one: PuzzleTry, other: PuzzleTry) -> PuzzleTry:
        return max(one, other)

    def _in_order(self, rows: Iterable[PuzzleTry]) -> list[PuzzleTry]:
        return sorted(rows, key=lambda row: (row.at, row.id))

    @property
    def rating(self) -> int:
        """Elo's, from the first try at each puzzle. It moves fast at first, to find its level."""
        rating: float = FIRST_RATING
        tried: set[int] = set()
        for one in self.rows():
            if one.puzzle not in tried:
                expected = 1 / (1 + 10 ** ((one.difficulty - rating) / 400))
                step = max(40, 160 - 10 * len(tried))
                rating = max(_LOWEST_RATING, rating + step * ((one.outcome == "solved") - expected))
                tried.add(one.puzzle)
        return round(rating)

    @property
    def solved(self) -> set[int]:
        return {one.puzzle for one in self.rows() if one.outcome != "missed"}

    @property
    def days(self) -> set[date]:
        """The days whose puzzle was solved."""
        days = (day_of_deal(one.day) for one in self.rows() if one.outcome != "missed")
        return set(filter(None, days))

    def is_fresh_in_mind(self, puzzle: Puzzle) -> bool:
        """It was missed, and too lately for solving it to show anything."""
        tries = [one for one in self.rows() if one.puzzle == puzzle.id]
        if not tries or tries[-1].outcome == "solved":
            return False
        misses = sum(one.outcome == "missed" for one in tries)
        return not is_due(misses, tries[-1].at, self._system.now())

    def note(self, puzzle: Puzzle, outcome: Outcome) -> None:
        system, tries = self._system, self.rows()
        today = system.today()
        day = puzzle.day or (today if puzzle.id == number_of_day(today) else None)
        at = max(int(system.now()), tries[-1].at + 1 if tries else 0)
        day_number = deal_of_day(day) if day else 0
        self._append(
            PuzzleTry(system.new_id(), puzzle.id, puzzle.difficulty, at, outcome, day_number)
        )

    def next_puzzle(self, puzzles: list[Puzzle], *, is_skipping: bool = False) -> Puzzle:
        """A missed one that is due again; else a new one near the rating; else the stalest."""
        tries = self.rows()
        last = {one.puzzle: one for one in tries}
        misses = Counter(one.puzzle for one in tries if one.outcome == "missed")
        now = self._system.now()

        def comes_back(one: PuzzleTry) -> bool:
            return one.outcome != "solved" and is_due(misses[one.puzzle], one.at, now)

        tried = sorted((one for one in puzzles if one.id in last), key=lambda one: last[one.id].at)
        due = [one for one in tried if comes_back(last[one.id])]
        new = [one for one in puzzles if one.id not in last]
        new = [one for one in new if one.is_served] or new
        if due and not is_skipping:
            return due[0]
        if not new:
            return tried[self._system.random_deal() % len(tried) if is_skipping else 0]
        rating = self.rating
        new.sort(key=lambda one: abs(one.difficulty - rating))
        return new[self._system.random_deal() % len(new[:20]) if is_skipping else 0]
