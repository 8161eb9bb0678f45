"""The puzzles: positions from real games, each with a goal that takes some thought.

tools/puzzles writes the files in data/. A number keeps its puzzle for ever.
"""

import re
from datetime import date
from typing import NamedTuple, Self, cast

from game.deals import day_of_deal, parse_deal
from game.errors import InputError
from game.habits import HABITS, Habit
from game.messages import worded
from game.rules import NAMED, RULE_SETS, Rules
from game.rules.goals import Goal, Measure
from game.rules.positions import parse_position
from game.table import Position, laid_open

FIRST_SERVED = {"aces-up": 366, "acme": 366, "klondike": 1, "freecell": 1, "spider-2": 1}
"""The games that have puzzles. Lower numbers than these are given only by number or by day."""
GAMES = tuple(game for game in FIRST_SERVED if game in NAMED)

# The day's puzzle is one of the first 365, so that adding puzzles changes no day. The stride has
# no factor in common with 365, so each comes once a year, and easy days alternate with hard ones.
_DAILY_PUZZLES = 365
_DAILY_STRIDE = 139


class Puzzle(NamedTuple):
    game: str
    id: int
    deal: int
    """The deal in whose play the position arose."""
    goal: Goal
    difficulty: int
    """On the scale of the player's rating."""
    position: str
    line: str
    """A way to the goal with the fewest choices."""
    theme: Habit | None = None
    """The habit that would most often spoil it."""
    key_move: int = 0
    """Which move of the line, from 0, a player with that habit would miss."""
    day: date | None = None
    """The day whose puzzle it is, if it was asked for as that."""

    @property
    def start(self) -> Position:
        return laid_open(parse_position(NAMED[self.game], self.position))

    @property
    def is_served(self) -> bool:
        return self.id >= FIRST_SERVED[self.game]

    def to_row(self) -> str:
        fields = self.id, self.deal, *self.goal, self.difficulty, self.position, self.line
        return "\t".join(map(str, [*fields, self.theme or "-", self.key_move]))

    @classmethod
    def from_row(cls, game: str, row: str) -> Self:
        id, deal, measure, most, difficulty, position, line, theme, key_move = row.split("\t")
        goal = Goal(cast(Measure, measure), int(most))
        numbers = int(id), int(deal), goal, int(difficulty)
        return cls(game, *numbers, position, line, HABITS.get(theme), int(key_move))


_files: dict[str, bytes] = {}
_puzzles: dict[str, list[Puzzle]] = {}


def offered_puzzles() -> list[str]:
    """The games that have puzzles, and that this site offers."""
    return [game for game in RULE_SETS if game in GAMES]


def puzzle_game(rules: Rules) -> str:
    """Whose puzzles a rule set's players are offered: its family's, if that has any."""
    games = offered_puzzles() or GAMES
    return next((game for game in games if NAMED[game].family == rules.family), games[0])


def has_puzzles(rules: Rules) -> bool:
    """Its own, or its family's."""
    return any(NAMED[game].family == rules.family for game in offered_puzzles())


def provide_puzzles(game: str, data: bytes) -> None:
    """Hand over the contents of a file, where it cannot be read from this folder."""
    _files[game] = data


def path_of(game: str) -> str:
    return f"{__path__[0]}/data/{game}.txt"


def puzzles_of(game: str) -> list[Puzzle]:
    """In the order of their numbers, which start at 1."""
    if not (offered := offered_puzzles()):
        raise InputError(worded("puzzle.none"))
    if game not in offered:
        raise InputError(worded("puzzle.no_game", games=offered, game=game))
    if game not in _files:
        with open(path_of(game), "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            provide_puzzles(game, file.read())
    if game not in _puzzles:
        _puzzles[game] = [Puzzle.from_row(game, row) for row in _files[game].decode().splitlines()]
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
