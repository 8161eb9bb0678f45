"""Figures and results, put into words."""

from game.cards import RANK_LETTERS
from game.habits import Habit
from game.messages import as_percent, capitalised, worded
from game.records.games.attempt import Attempt
from game.records.games.help import Aids
from game.records.statistics.results import Figures, Result
from game.table import Position

NO_FIGURE = "–"


def duration(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def base_rank(position: Position) -> str:
    return RANK_LETTERS[position.base - 1].replace("T", "10")


def outcome(cards_left: int) -> str:
    return worded("figure.outcome", count=cards_left)


def left(cards_left: int) -> str:
    return worded("figure.left", count=cards_left)


def moves(count: int) -> str:
    return worded("figure.moves", count=count)


def accuracy(value: int) -> str:
    return worded("figure.accuracy", accuracy=value)


def habit_name(habit: Habit) -> str:
    return worded(f"habit.{habit}")


def habit_advice(habit: Habit) -> str:
    return worded(f"habit_advice.{habit}")


def _rate(won: int, played: int) -> str:
    share = won / played if played else 0
    return as_percent(share, 1 if round(100 * share, 1) % 1 else 0)


def figure_texts(figures: Figures) -> dict[str, str]:
    return {
        "played": str(figures.played),
        "won": str(figures.won),
        "win-rate": _rate(figures.won, figures.played),
        "win-rate-any": _rate(figures.won_any, figures.played_any),
        "streak": str(figures.streak),
        "best-streak": str(figures.best_streak),
        "best-time": NO_FIGURE if figures.best_ms is None else duration(figures.best_ms),
        "unaided": str(figures.unaided),
    }


def aids_used(result: Result, aids: Aids | None) -> list[str]:
    """The one wording for the result, Statistics and what is shared."""
    hints = aids.hints if aids else result.hints
    used = [worded("aid.undos", count=result.undos)] if result.undos else []
    if aids and aids.hint_played:
        used.append(worded("aid.hint_played"))
    elif hints:
        used.append(worded("aid.hints", count=hints))
    if aids and aids.coached:
        used.append(worded("aid.coached"))
    elif aids and result.hints and not (hints or aids.hint_played):
        used.append(worded("aid.before"))
    return [*used, worded("aid.solver")] if result.peeks else used


def circumstances(attempt: Attempt) -> str:
    """All that sets a game apart from a plain shuffle, played unaided. "" if nothing does."""
    parts = [] if attempt.kind == "any" else [worded(f"deal.{attempt.kind}")]
    text = " · ".join([*parts, *aids_used(attempt.result(now=0), attempt.aids())])
    return capitalised(text)


def result_detail(result: Result, graded: int | None, aids: Aids | None) -> str:
    parts = [] if graded is None else [accuracy(graded)]
    parts += [worded("deal.numbered", kind=worded(f"deal.{result.kind}"), deal=result.deal)]
    parts += [duration(result.ms)]
    return " · ".join([*parts, moves(result.moves), *aids_used(result, aids)])
