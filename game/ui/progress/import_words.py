"""What an import did, put into words."""

from game.records.games.attempt import Attempt
from game.records.transfer.importing import Imported
from game.ui.words import counted, duration, outcome

_NOTHING_NEW = "Everything in that file is here already."
_WHERE_GAMES_ARE = " To play on, choose “Other deals” in the menu, then “Games in progress”."
_PROGRESS = {
    "accuracies": "your accuracy",
    "mistakes": "your mistakes to practise",
    "puzzles": "your progress in puzzles",
}


def copy_detail(attempt: Attempt) -> str:
    """Tells one copy of a game from another."""
    history = attempt.history
    moves, time = counted(history.move_count, "move"), duration(attempt.clock.ms)
    return f"{moves} · {outcome(history.cards_left)} · {time}"


def import_report(imported: Imported, on_table: Attempt | None) -> str:
    news = [counted(imported.results, "result")] if imported.results else []
    games = len(imported.games)
    news += [f"{counted(games, 'game')} in progress"] if games else []
    news += [_PROGRESS[name] for name in imported.progress if name in _PROGRESS]
    news += ["your settings"] if imported.settings else []
    if not news:
        return "Nothing else in that file is new." if imported.forks else _NOTHING_NEW
    is_all_in_view = all(on_table and game.id == on_table.id for game in imported.games)
    where = "" if is_all_in_view else _WHERE_GAMES_ARE
    return f"Imported {', '.join(news[:-1])}{' and ' if news[:-1] else ''}{news[-1]}.{where}"
