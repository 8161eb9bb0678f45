"""The puzzles: endings of real games, each with the best score that can be reached from it.

tools/puzzles writes the files in data/. A number keeps its puzzle for ever.
"""

import re
from datetime import date
from typing import NamedTuple, Self

from game.deals import day_of_deal, parse_deal
from game.errors import InputError
from game.habits import HABITS, Habit
from game.messages import worded

GAMES = ("aces-up", "acme")

# The day's puzzle is one of the first 365, so that adding puzzles changes no day. The stride has
# no factor in common with 365, so each comes once a year, and easy days alternate with hard ones.
_DAILY_PUZZLES = 365
_DAILY_STRIDE = 139


class Puzzle(NamedTuple):
    game: str
    id: int
    deal: int
    """The deal in whose play the position arose."""
    goal: int
    """The fewest cards that can be left. Zero is a win."""
    difficulty: int
    """On the scale of the player's rating."""
    position: str
    line: str
    """A way to the goal with the fewest choices."""
    theme: Habit | None = None
    """The habit that would most often spoil it."""
    day: date | None = None
    """The day whose puzzle it is, if it was asked for as that."""

    def to_row(self) -> str:
        fields = self.id, self.deal, self.goal, self.difficulty, self.position, self.line
        return "\t".join([*map(str, fields), self.theme or "-"])

    @classmethod
    def from_row(cls, game: str, row: str) -> Self:
        id, deal, goal, difficulty, position, line, theme = row.split("\t")
        return cls(
            game, int(id), int(deal), int(goal), int(difficulty), position, line, HABITS.get(theme)
        )


_puzzles: dict[str, list[Puzzle]] = {}


def puzzle_game(family: str) -> str:
    """Whose puzzles a family's players are offered."""
    return family if family in GAMES else GAMES[0]


def provide_puzzles(game: str, data: bytes) -> None:
    """Hand over the contents of a file, where it cannot be read from this folder."""
    _puzzles[game] = [Puzzle.from_row(game, row) for row in data.decode().splitlines()]


def path_of(game: str) -> str:
    return f"{__path__[0]}/data/{game}.txt"


def puzzles_of(game: str) -> list[Puzzle]:
    """In the order of their numbers, which start at 1."""
    if game not in GAMES:
        raise InputError(worded("puzzle.no_game", games=GAMES, game=game))
    if game not in _puzzles:
        with open(path_of(game), "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            provide_puzzles(game, file.read())
    return _puzzles[game]


def number_of_day(day: date) -> int:
    return day.toordinal() * _DAILY_STRIDE % _DAILY_PUZZLES + 1


def puzzle_of_day(game: str, day: date) -> Puzzle:
    return puzzles_of(game)[number_of_day(day) - 1]._replace(day=day)


def find_puzzle(game: str, text: str, today: date) -> Puzzle:
    """From its number, a date or the word "today", in any form in which a deal may be typed."""
    puzzles = puzzles_of(game)
    try:
        number = parse_deal(re.sub(r"(?i)^\s*puzzle", "", text), today)
    except InputError:
        number = 0
    if 1 <= number <= len(puzzles):
        return puzzles[number - 1]
    day = day_of_deal(number)
    if day is None:
        raise InputError(worded("puzzle.no_number", text=text, most=len(puzzles), today=today))
    if day > today:
        raise InputError(worded("puzzle.not_yet", day=day))
    return puzzle_of_day(game, day)
