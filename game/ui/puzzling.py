"""Which puzzle comes next. The player's own mistakes take turns with the numbered ones."""

from game.errors import InputError
from game.puzzles import find_puzzle
from game.records.record import Record
from game.ui.sessions.example import Solution
from game.ui.sessions.puzzle import PuzzleExercise
from game.ui.sessions.session import Session
from game.ui.sessions.study import Study

NEXT = "next"


def puzzle_for(record: Record, family: str, which: str, after: Session | None = None) -> Study:
    """`which` is a number, a date, "today" or "next". Any other is named over the next puzzle."""
    if which.strip().lower() == NEXT:
        return _next(record, family, after.exercise if isinstance(after, Solution) else after)
    try:
        return PuzzleExercise(record, find_puzzle(family, which, record.system.today()))
    except InputError as error:
        puzzle = _next(record, family, None)
        puzzle.say(str(error), warning=True)
        return puzzle


def _next(record: Record, family: str, after: Session | None) -> Study:
    shown = after.puzzle if isinstance(after, PuzzleExercise) else None
    shown = shown if shown and shown.game == family else None
    return PuzzleExercise(record, record.puzzles[family].next_puzzle(shown))
