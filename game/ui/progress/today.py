"""What the menu says about today's deal."""

from game.messages import worded
from game.records.record import Record
from game.rules import Rules


def todays_state(record: Record, rules: Rules) -> tuple[str, bool]:
    """A few words, and whether it has been played to an end."""
    day = record.day(rules, record.system.today())
    match day.state:
        case "unplayed":
            return worded("day.not_played"), False
        case "in-progress":
            return worded("day.in_progress"), False
        case "won":
            return worded("day.done_won"), True
    return (
        worded("day.done")
        if day.best_left is None
        else worded("day.done_left", count=day.best_left)
    ), True
