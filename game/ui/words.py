"""Figures and moves, put into words."""

from datetime import date

from game.cards import RANK_LETTERS
from game.records.results import Figures, Result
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


def result_detail(result: Result, accuracy: int | None) -> str:
    parts = [] if accuracy is None else [f"Accuracy {accuracy}"]
    parts += [f"{DEAL_LABELS[result.kind]} #{result.deal}", duration(result.ms)]
    parts += [counted(result.moves, "move")]
    parts += [counted(result.undos, "undo")] if result.undos else []
    parts += [counted(result.hints, "hint")] if result.hints else []
    parts += ["aided by the solver"] if result.peeks else []
    return " · ".join(parts)
