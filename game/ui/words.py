"""Figures and moves, put into words."""

from datetime import date

from game.cards import Card, name
from game.play.results import Figures, Result
from game.rules import Rules
from game.rules.aces_up import AcesUp, beaten_by
from game.table import DRAW, TO_DISCARD, TO_FOUNDATION, Move, Position

NO_FIGURE = "–"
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


def outcome(cards_left: int) -> str:
    return f"{counted(cards_left, 'card')} left" if cards_left else "Won"


def figure_texts(figures: Figures) -> dict[str, str]:
    rate = 100 * figures.won / figures.played if figures.played else 0
    return {
        "played": str(figures.played),
        "won": str(figures.won),
        "win-rate": f"{rate:.1f}".removesuffix(".0") + "%",
        "streak": str(figures.streak),
        "best-streak": str(figures.best_streak),
        "best-time": NO_FIGURE if figures.best_ms is None else duration(figures.best_ms),
        "unaided": str(figures.unaided),
    }


def instruction(rules: Rules, position: Position, move: Move) -> str:
    if move == DRAW:
        if isinstance(rules, AcesUp):
            return "Deal four more cards"
        return "Turn the stock" if position.stock else "Turn the waste over"
    card = name(move.card)
    if move.to == TO_DISCARD:
        return f"Discard the {card}"
    if move.to == TO_FOUNDATION:
        return f"Play the {card} to its foundation"
    if position.is_gap(move.to):
        return f"Move the {card} to the empty column"
    return f"Move the {card} on to the {name(position.piles()[move.to][-1])}"


def why_it_goes(position: Position, move: Move) -> str:
    """For a practice board: the reason that a discard was right. Other moves need none."""
    higher = beaten_by(position, move.card) if move.to == TO_DISCARD else None
    return "" if higher is None else f"Yes: the {name(higher)} beats the {name(move.card)}"


def opening_tip(rules: Rules) -> str:
    if isinstance(rules, AcesUp):
        return "Of two top cards in one suit, tap the lower. If there are none, tap the stock"
    return "Build the foundations up in suit. Tap or drag a card, or turn the stock"


def gap_prompt(rules: Rules, position: Position, card: Card) -> str:
    """For a selected card that can go only to a gap."""
    if isinstance(rules, AcesUp):
        return f"{rules.why_idle(position, card)}. Tap an empty column to move it"
    return "Tap an empty column to move it there"


def result_detail(result: Result) -> str:
    parts = [f"Deal #{result.deal}", duration(result.ms), counted(result.moves, "move")]
    parts += [counted(result.undos, "undo")] if result.undos else []
    parts += [counted(result.hints, "hint")] if result.hints else []
    return " · ".join(parts)


def import_report(results: int, games: int) -> str:
    if not (results or games):
        return "Everything in that file is here already."
    in_progress = f" and {counted(games, 'game')} in progress" if games else ""
    return f"Imported {counted(results, 'result')}{in_progress}."
