"""What the Today card says, and when it is offered to a player who arrives."""

from typing import NamedTuple

from game.deals import deal_of_day
from game.messages import worded
from game.records.record import Record
from game.rules import Rules
from game.ui.links import borrowed_puzzles
from game.work import completed

_ENTRY = "today-seen"


class Today(NamedTuple):
    deal: str
    is_played: bool
    """To an end."""
    puzzle: str
    is_solved: bool
    mistakes_due: int
    run: str


def today_for(record: Record, rules: Rules) -> Today:
    is_solved = record.has_solved_puzzle(rules, record.system.today())
    unsolved = borrowed_puzzles(rules) or worded("today.not_solved")
    return Today(
        *_deal_state(record, rules),
        worded("puzzle.done") if is_solved else unsolved,
        is_solved,
        len(record.due_mistakes(rules)),
        worded("today.run", count=completed(record.counting_run(rules))),
    )


def _deal_state(record: Record, rules: Rules) -> tuple[str, bool]:
    day = record.day(rules, record.system.today())
    match day.state:
        case "unplayed":
            return worded("day.not_played"), False
        case "in-progress":
            return worded("day.in_progress"), False
        case "won":
            return worded("day.done_won"), True
    if day.best_left is None:
        return worded("day.done"), True
    return worded("day.done_left", count=day.best_left), True


def is_news(record: Record) -> bool:
    """For a player who has been here before, and has not yet seen or declined today's card."""
    seen = (record.storage.read(_ENTRY) or {}).get("day")
    has_played = any(record.storage.names(kind) for kind in ("results:", "puzzles:"))
    return has_played and seen != deal_of_day(record.system.today())


def note_seen(record: Record) -> None:
    record.storage.try_write(_ENTRY, {"day": deal_of_day(record.system.today())})
