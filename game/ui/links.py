"""Addresses of games, and the texts that carry them."""

from datetime import date

from game.deals import day_of_deal
from game.notation import format_moves
from game.records.attempt import Attempt
from game.rules import Rules
from game.table import Move
from game.ui import words
from game.ui.sessions.play import Play
from game.ui.sessions.replay import Replay
from game.ui.sessions.session import Session


def query(rules: Rules, deal: int | str, moves: list[Move] | None = None) -> str:
    """With moves, it opens a replay."""
    return f"?game={rules.id}&deal={deal}" + (f"&moves={format_moves(moves, '.')}" if moves else "")


def address_of(session: Session) -> str | None:
    """What the full board's address should be. None leaves it as it is."""
    if isinstance(session, Play):
        return query(session.rules, "today" if session.follows_today else session.deal)
    if isinstance(session, Replay):
        return query(session.rules, session.deal, session.line)
    return None


def share_text(attempt: Attempt, today: date, board_url: str) -> str:
    """The result, or an invitation if there is none yet. Nothing in it gives a card away."""
    day = day_of_deal(attempt.deal)
    which = f"daily deal of {words.long_date(day)}" if day and day <= today else "deal"
    return (
        f"Upcard: {attempt.rules.name}, {which} #{attempt.deal}\n"
        f"{_standing(attempt)}\n"
        f"{board_url}{query(attempt.rules, attempt.deal)}"
    )


def _standing(attempt: Attempt) -> str:
    if attempt.history.move_count == 0:
        return "Can you win this one?"
    left, time = attempt.history.cards_left, words.duration(attempt.clock.ms)
    helper = "" if attempt.player == "person" else ", with Hint playing"
    return f"{words.outcome(left)} {'after' if left else 'in'} {time}{helper}"


def report_text(rules: Rules, deal: int | None, moves: list[Move]) -> str:
    return (
        f"Game: {rules.id}\nDeal: {deal or 'a set position'}\n"
        f"Moves: {format_moves(moves) or 'none'}\n\nWhat went wrong:\n"
    )


def report_link(target: str, report: str) -> str:
    """`body` is the field that both mail programs and GitHub's issue form fill in."""
    from urllib.parse import quote  # Not needed at start-up.

    address, hash_sign, fragment = target.partition("#")
    return f"{address}{'&' if '?' in address else '?'}body={quote(report)}{hash_sign}{fragment}"
