"""Everything that a board shows apart from its cards, as named values for the page to bind."""

from typing import NamedTuple

from game.cards import RANK_LETTERS
from game.play.results import Figures
from game.play.storage import Storage
from game.rules.canfield import Canfield
from game.table import DRAW, Position
from game.ui import words
from game.ui.desk import Desk
from game.ui.modes import Play, Replay
from game.ui.session import Session

# The bar has room for one short word.
_SHORT_NAMES = {"acme-classic": "Classic"}


class Screen(NamedTuple):
    texts: dict[str, str]
    """For elements with `data-text`."""
    flags: dict[str, bool]
    """An element with `data-when` shows, and one with `data-dim` dims, while its flag is set."""
    looks: dict[str, str | None]
    """Data attributes of the board, for the style sheet."""


def screen_of(desk: Desk, figures: Figures) -> Screen:
    session = desk.session
    rules, position, history = session.rules, session.shown, session.history
    over = isinstance(session, Play) and session.status != "playing"
    texts = {
        "game": rules.name,
        "deal": str(session.deal or words.NO_FIGURE),
        "time": words.duration(desk.play.attempt.clock.ms if desk.play else 0),
        "moves": str(session.shown_count),
        "left": str(rules.cards_left(position)),
        "message": session.message,
        "notice": _storage_notice(desk.record.storage),
        "question": desk.question.title if desk.question else "",
        "replay-toggle": "Pause" if isinstance(session, Replay) and session.running else "Play",
        **_pile_texts(session, position),
        **_result_texts(desk.play if over else None, figures),
        **words.figure_texts(figures),
    }
    for family, variant in desk.variants.items():
        texts[f"family-{family}"] = _SHORT_NAMES.get(variant.id, variant.name)
    flags = {
        "over": over,
        "lost": session.status == "lost",
        "can-finish": bool(session.winning_line) and isinstance(session, Play),
        "can-turn-over": not position.stock and DRAW in rules.legal_moves(position),
        "can-reset": session.mode == "practice" and history.cursor > 0,
        "no-undo": history.cursor == 0,
        "no-redo": history.cursor == history.step_count,
    }
    looks = {
        "game": rules.id,
        "family": rules.family,
        "mode": session.mode,
        "status": session.status,
        "warning": "" if session.warning else None,
    }
    return Screen(texts, flags, looks)


def _pile_texts(session: Session, position: Position) -> dict[str, str]:
    rules, passes = session.rules, ""
    if isinstance(rules, Canfield):
        passes = f"Pass {position.pass_number}"
        passes += f"/{rules.spec.passes}" if rules.spec.passes else ""
    return {
        "stock": str(len(position.stock)),
        "pass": passes,
        "reserve": str(len(position.reserve) or ""),
        "base": RANK_LETTERS[position.base - 1].replace("T", "10"),
    }


def _result_texts(play: Play | None, figures: Figures) -> dict[str, str]:
    if play is None:
        return {"result-title": "", "result-detail": ""}
    history, ms = play.history, play.attempt.clock.ms
    if history.status == "lost":
        return {"result-title": "No more moves", "result-detail": words.outcome(history.cards_left)}
    detail = f"{words.counted(history.move_count, 'move')} in {words.duration(ms)}"
    if figures.won > 1 and figures.best_ms == ms:
        detail += " · Your best time"
    if figures.streak > 1:
        detail += f" · {figures.streak} wins in a row"
    return {"result-title": "You won!", "result-detail": detail}


def _storage_notice(storage: Storage) -> str:
    if storage.blocked:
        return "Storage is blocked here, so this game and your statistics will not be kept."
    if storage.full:
        return "Storage is full, so your latest moves and statistics are not being kept."
    return ""
