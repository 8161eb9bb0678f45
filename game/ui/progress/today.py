"""What the menu says about today's deal."""

from game.records.record import Record
from game.rules import Rules


def todays_state(record: Record, rules: Rules) -> tuple[str, bool]:
    """A few words, and whether it has been played to an end."""
    day = record.day(rules, record.system.today())
    match day.state:
        case "unplayed":
            return "Not played", False
        case "in-progress":
            return "In progress", False
        case "won":
            return "✓ Won", True
    return ("✓ Played" if day.best_left is None else f"✓ {day.best_left} left"), True
