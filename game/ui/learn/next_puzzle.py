"""Which puzzle comes next. The player's own mistakes take turns with the numbered ones."""

from contextlib import suppress

from game.errors import InputError
from game.puzzles import find_puzzle
from game.records.record import Record
from game.rules import RULE_SETS
from game.ui.learn.example import SolutionExample
from game.ui.learn.own_mistake import OwnMistake
from game.ui.learn.puzzle import PuzzleExercise
from game.ui.learn.study import Study
from game.ui.session import Session


def puzzle_for(record: Record, family: str, which: str, after: Session | None = None) -> Study:
    """`which` is a number, a date, "today" or "next". Any other raises InputError."""
    if which.strip().lower() == "next":
        return _next(
            record, family, after.exercise if isinstance(after, SolutionExample) else after
        )
    return PuzzleExercise(record, find_puzzle(family, which, record.system.today()))


def _next(record: Record, family: str, after: Session | None) -> Study:
    if not isinstance(after, OwnMistake) and (mistake := _due_mistake(record, family)):
        return mistake
    shown = after.puzzle if isinstance(after, PuzzleExercise) else None
    return PuzzleExercise(record, record.puzzles[family].next_puzzle(shown))


def _due_mistake(record: Record, family: str) -> OwnMistake | None:
    """Any of them, so that one which the player skips does not hold up the rest."""
    games = [rules for rules in RULE_SETS.values() if rules.family == family]
    due = [(rules, mistake) for rules in games for mistake in record.mistakes[rules.id].due()]
    while due:
        with suppress(InputError):  # An imported one may have moves that cannot be played.
            return OwnMistake(record, *due.pop(record.system.random_deal() % len(due)))
    return None
