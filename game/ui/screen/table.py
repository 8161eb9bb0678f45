"""What every board shows: its figures, its piles' counts, and what may be done now."""

from game.records.statistics.results import Figures
from game.records.store.storage import Trouble
from game.rules import Rules
from game.table import DRAW, Position
from game.ui import words
from game.ui.play import assistance
from game.ui.play.questions import cost_of_leaving
from game.ui.screen.values import Screen
from game.ui.session import Session
from game.ui.switcher import Switcher
from game.ui.table.seen import has_seen_cards

_SHORT_KINDS = {"any": "Deal", "winnable": "Winnable", "easy": "Easy deal"}
_NOTICES: dict[Trouble | None, str] = {
    None: "",
    "blocked": "Storage is blocked here, so this game and your statistics will not be kept.",
    "full": "Storage is full, so your latest moves and statistics are not being kept.",
    "cleared": "Storage was cleared. What this page still knew has been saved again.",
    "damaged": "Some saved data was damaged, and was set aside. The rest has loaded.",
    "newer": "Some saved data is from a newer Upcard, and is left as it is. Reload to update.",
}


def layout_of(rules: Rules) -> dict[str, str | None]:
    """The looks that lay out a rule set's table. The build hands them to the preview too."""
    fan = str(rules.waste_shown) if rules.waste_shown > 1 else None
    return {"game": rules.id, "family": rules.family, "fan": fan}


def table_screen(switcher: Switcher, figures: Figures) -> Screen:
    session = switcher.session
    rules, work = session.rules, session.work
    texts = {
        "game": rules.name,
        "kind": _SHORT_KINDS[switcher.play.attempt.kind if switcher.play else "any"],
        "deal": str(session.deal or words.NO_FIGURE),
        "time": words.duration(switcher.play.attempt.clock.ms if switcher.play else 0),
        "moves": str(session.shown_count),
        "left": str(session.shown_left),
        "notice": _NOTICES[switcher.record.storage.trouble] or switcher.notice,
        "autoplay-cost": assistance.autoplay_cost(session),
        "job": work.label if work else "",
        **_question_texts(switcher),
        **_pile_texts(session, session.shown),
        **words.figure_texts(figures),
    }
    for family, variant in switcher.variants.items():
        texts[f"family-{family}"] = variant.short_name
    looks = {
        **layout_of(rules),
        "mode": session.look,
        "status": session.status,
        "selecting": None if session.selected is None else "",
        "hinting": "" if session.hinted else None,
        "warning": "" if session.warning else None,
        **switcher.record.settings.choices,
    }
    flags = _offers(switcher) | {"picked-deals": figures.played_any < figures.played}
    return Screen(texts, flags, looks)


def _offers(switcher: Switcher) -> dict[str, bool]:
    session = switcher.session
    history, position, work = session.history, session.shown, session.work
    is_busy = bool(work and work.label)  # Work with no label goes on unseen.
    return {
        "own-game": switcher.play is not None,
        "thinking": is_busy and not (session.autoplaying or session.is_waiting_for_help),
        "autoplaying": session.autoplaying,
        "can-finish": bool(session.finish.line)
        and not (is_busy or session.autoplaying or session.playing_out),
        "can-go-back": session.way_back is not None,
        "can-turn-over": not position.stock and DRAW in session.rules.legal_moves(position),
        "has-seen-cards": has_seen_cards(position),
        "no-undo": not session.can_undo,
        "no-redo": history.cursor == history.step_count,
    }


def _question_texts(switcher: Switcher) -> dict[str, str]:
    question, play = switcher.question, switcher.play
    return {
        "question": question.title if question else "",
        "question-cost": cost_of_leaving(play) if question and play else "",
        "question-yes": question.yes if question else "",
    }


def _pile_texts(session: Session, position: Position) -> dict[str, str]:
    return {
        "stock": str(len(position.stock)),
        "pass": session.rules.pass_label(position),
        "reserve": str(len(position.reserve) or ""),
        "base": words.base_rank(position),
    }
