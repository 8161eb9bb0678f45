"""Two copies of one attempt, as when a game has travelled to another device and back."""

from game.notation import format_moves
from game.records.games.attempt import Attempt
from game.records.statistics.results import Result
from game.table import Move


def combined(first: Attempt, second: Attempt) -> Attempt | None:
    """Adds what the other has to the copy that went further. None if they have parted ways.

    Only moves decide. A clock proves nothing, because it also runs on a device that lies idle.
    """
    pairs = [pair for pair in ((first, second), (second, first)) if _includes(*pair)]
    if not pairs:
        return None
    ahead, behind = max(pairs, key=lambda pair: _reach(pair[0]))
    ahead.take_help_from(behind)
    # Moves that it has undone, and the other copy has not, are redone.
    history, wanted = ahead.history, min(behind.history.move_count, len(ahead.history.line))
    while history.move_count < wanted:
        history.seek(history.cursor + 1)
    return ahead


def _includes(attempt: Attempt, other: Attempt) -> bool:
    if attempt.won != other.won:
        return attempt.won
    return attempt.history.line[: other.history.move_count] == other.history.moves


def _reach(attempt: Attempt) -> tuple[int, int]:
    return len(attempt.history.line), attempt.history.move_count


def includes_line(ending: Result, line: list[Move]) -> bool:
    """Whether the game that ended so began with these moves."""
    if not ending.line:  # Only recent results keep their moves.
        return len(line) <= ending.moves
    return ending.line.split()[: len(line)] == format_moves(line).split()
