"""Figures and moves, put into words."""

from datetime import date

from game.cards import RANK_LETTERS
from game.records.games.attempt import Attempt
from game.records.games.help import Aids
from game.records.statistics.results import Figures, Result
from game.table import Position

NO_FIGURE = "–"
DEAL_LABELS = {"any": "Deal", "winnable": "Winnable deal", "easy": "Easy deal"}
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def duration(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def long_date(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


def base_rank(position: Position) -> str:
    return RANK_LETTERS[position.base - 1].replace("T", "10")


def outcome(cards_left: int) -> str:
    return f"{counted(cards_left, 'card')} left" if cards_left else "Won"


def left_or_win(cards_left: int) -> str:
    return f"{cards_left} left" if cards_left else "a win"


def how_far_hint_gets(cards_left: int) -> str:
    score = f"leaves {counted(cards_left, 'card')}" if cards_left else "wins"
    return f"Hint, which never peeks, {score} on this deal."


def _rate(won: int, played: int) -> str:
    return f"{100 * won / played if played else 0:.1f}".removesuffix(".0") + "%"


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
    used = [counted(result.undos, "undo")] if result.undos else []
    if aids and aids.hint_played:
        used.append("with Hint playing")
    elif hints:
        used.append(counted(hints, "hint"))
    if aids and aids.coached:
        used.append("coached")
    elif aids and result.hints and not (hints or aids.hint_played):
        used.append("helped with this deal before")
    return [*used, "aided by the solver"] if result.peeks else used


def circumstances(attempt: Attempt) -> str:
    """All that sets a game apart from a plain shuffle, played unaided. "" if nothing does."""
    parts = [] if attempt.kind == "any" else [DEAL_LABELS[attempt.kind]]
    text = " · ".join([*parts, *aids_used(attempt.result(now=0), attempt.aids())])
    return text[:1].upper() + text[1:]


def result_detail(result: Result, accuracy: int | None, aids: Aids | None) -> str:
    parts = [] if accuracy is None else [f"Accuracy {accuracy}"]
    parts += [f"{DEAL_LABELS[result.kind]} #{result.deal}", duration(result.ms)]
    return " · ".join([*parts, counted(result.moves, "move"), *aids_used(result, aids)])
