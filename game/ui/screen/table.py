"""What every board shows: its figures, its piles' counts, and what may be done now."""

from game.messages import worded
from game.records.statistics.results import Figures
from game.rules import Rules
from game.table import DRAW, Position
from game.ui import words
from game.ui.play import assistance
from game.ui.play.questions import cost_of_leaving
from game.ui.screen.values import Screen
from game.ui.switcher import Switcher
from game.ui.table.seen import has_seen_cards


def table_screen(switcher: Switcher, figures: Figures) -> Screen:
    session = switcher.session
    rules, work, title = session.rules, session.work, session.rules.title
    trouble, (first, second) = switcher.record.storage.trouble, switcher.bar_games
    texts = {
        "game": title,
        "how-to-play": worded("heading.how_to_play", game=title),
        "rules-of": worded("heading.rules_of", game=rules.given_name or rules.nearest.title),
        "statistics-for": worded("heading.statistics", game=title),
        "first-game": first.short_title,
        "second-game": second.short_title,
        "deal": str(session.deal or words.NO_FIGURE),
        "time": words.duration(switcher.play.attempt.clock.ms if switcher.play else 0),
        "moves": str(session.shown_count),
        "left": str(session.shown_left),
        "notice": worded(f"storage.{trouble}") if trouble else switcher.notice,
        "autoplay-cost": assistance.autoplay_cost(session),
        "job": work.label if work else "",
        **worded_figures(switcher),
        **_question_texts(switcher),
        **_pile_texts(session.shown),
        **words.figure_texts(figures),
    }
    looks = {
        "game": rules.id,
        "family": rules.family,
        "pill": "first" if first is rules else "second",
        "mode": session.look,
        "status": session.status,
        "selecting": None if session.selected is None else "",
        "hinting": "" if session.hinted else None,
        "warning": "" if session.warning else None,
        **switcher.record.settings.choices,
    }
    flags = _offers(switcher) | {
        "picked-deals": figures.played_any < figures.played,
        "has-options": bool(rules.relatives.options),
        "two-families": first.family != second.family,
    }
    return Screen(texts, flags, looks)


def worded_figures(switcher: Switcher) -> dict[str, str]:
    session, kind = switcher.session, switcher.play.attempt.kind if switcher.play else "any"
    return {"kind": worded(f"deal.short_{kind}"), "pass": _pass_label(session.rules, session.shown)}


def _offers(switcher: Switcher) -> dict[str, bool]:
    session = switcher.session
    history, position, work = session.history, session.shown, session.work
    is_busy = bool(work and work.label)  # Work with no label goes on unseen.
    return {
        "own-game": switcher.play is not None,
        "thinking": is_busy and not (session.autoplaying or session.is_waiting_for_help),
        "autoplaying": session.autoplaying,
        "can-finish": bool(session.finish.line)
        and not (is_busy or session.autoplaying or session.playing_out or session.withholds_help),
        "no-help": session.withholds_help,
        "can-show-win": bool(session.win_to_show) and not session.finish.line,
        "can-go-back": session.way_back is not None,
        "can-turn-over": not position.stock and session.rules.legal(position, DRAW) is not None,
        "has-seen-cards": has_seen_cards(session.rules, position),
        "no-undo": not session.can_undo,
        "no-redo": history.cursor == history.step_count,
    }


def _question_texts(switcher: Switcher) -> dict[str, str]:
    question, play = switcher.question, switcher.play
    return {
        "question": question.title if question else "",
        "question-cost": cost_of_leaving(play) if question and play else "",
        "question-yes": worded("question.yes_restart")
        if question and question.is_restart
        else worded("question.yes"),
    }


def _pile_texts(position: Position) -> dict[str, str]:
    return {
        "stock": str(len(position.stock)),
        "reserve": str(len(position.reserve) or ""),
        "base": words.base_rank(position),
    }


def _pass_label(rules: Rules, position: Position) -> str:
    if rules.passes == 1:
        return ""
    if rules.passes is None:
        return worded("figure.pass", number=position.pass_number)
    return worded("figure.pass_of", number=position.pass_number, passes=rules.passes)
