"""What an import did, put into words."""

from game.messages import worded
from game.records.games.attempt import Attempt
from game.records.transfer.importing import Imported
from game.ui.words import duration, moves, outcome

_PROGRESS = ("accuracies", "mistakes", "puzzles")


def copy_detail(attempt: Attempt) -> str:
    """Tells one copy of a game from another."""
    history = attempt.history
    parts = moves(history.move_count), outcome(history.cards_left), duration(attempt.clock.ms)
    return " · ".join(parts)


def import_report(imported: Imported, on_table: Attempt | None) -> str:
    counts = {"results": imported.results, "games": len(imported.games)}
    news = [worded(f"import.new_{name}", count=count) for name, count in counts.items() if count]
    news += [worded(f"import.new_{name}") for name in imported.progress if name in _PROGRESS]
    news += [worded("import.new_settings")] if imported.settings else []
    if not news:
        return worded("import.nothing_else") if imported.forks else worded("import.nothing")
    if all(on_table and game.id == on_table.id for game in imported.games):
        return worded("import.done", news=news)
    return worded("import.done_with_games", news=news)
