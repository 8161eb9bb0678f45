"""The habits that each finished game showed, and what they cost."""

from typing import NamedTuple, Self

from game.cards import MOST_CARDS
from game.errors import InputError
from game.habits import HABITS, Habit
from game.messages import worded
from game.records.statistics.result_notes import ResultNotes
from game.records.statistics.results import MOST_MOVES
from game.records.store.checks import count, identifier, one_of, row_of, truth, whole_number
from game.records.store.storage import Storage
from game.records.system import System
from game.work import Later


class Slip(NamedTuple):
    """One habit, in one game."""

    habit: Habit
    times: int
    cost: int
    """In all. A hundred is a mistake."""
    worst_at: int
    """The number of the costliest such move."""

    @classmethod
    def checked(cls, row: object) -> Self:
        habit, times, cost, worst_at = row_of(row, cls._fields)
        return cls(
            one_of(habit, "habit", list(HABITS.values())),
            count(times, "times"),
            count(cost, "cost"),
            whole_number(worst_at, "worst_at", 1, MOST_MOVES),
        )


class GameSlips(NamedTuple):
    id: str
    left: int
    moves: int
    faultless: bool
    slips: tuple[Slip, ...]

    @classmethod
    def checked(cls, row: object) -> Self:
        id, left, moves, faultless, slips = row_of(row, cls._fields)
        if not isinstance(slips, list):
            raise InputError(worded("import.not_a_list", field="slips"))
        return cls(
            identifier(id),
            whole_number(left, "left", 0, MOST_CARDS),
            count(moves, "moves"),
            truth(faultless, "faultless"),
            tuple(map(Slip.checked, slips)),
        )


class Slips(ResultNotes[GameSlips]):
    row_type = GameSlips

    def __init__(self, storage: Storage, system: System, later: Later, game: str) -> None:
        super().__init__(storage, system, later, f"slips:{game}:")
