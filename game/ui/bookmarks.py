"""A place in any session, written down so that a reload can return to it.

The player's own game needs none: it is saved.
"""

from contextlib import suppress
from typing import NamedTuple

from game.deals import LAST_DEAL
from game.errors import InputError
from game.notation import format_moves, parse_moves
from game.records.games.history import History
from game.records.store.checks import whole_number
from game.records.store.storage import Entry
from game.rules import Rules, find_rules
from game.ui.learn.puzzle_set import InASet
from game.ui.learn.study import Study
from game.ui.review.pages import ReviewReplay
from game.ui.review.played_by import PlayedBy
from game.ui.review.replay import Replay
from game.ui.review.second_try import SecondTry
from game.ui.review.why import Why
from game.ui.session import Session


class Marked(NamedTuple):
    session: Session
    review: ReviewReplay | None


def bookmark_of(marked: Marked, home: Rules | None) -> Entry | None:
    """`home` is the rule set of the player's own game, to which closing leads."""
    session, review = marked
    session = session.asker if isinstance(session, Why) else session
    entry: Entry = {"game": session.rules.id} | ({"home": home.id} if home else {})
    if isinstance(session, Study):
        study = session.resumed_as
        steps = [format_moves(step) for step in study.history.steps[: study.history.cursor]]
        entry |= {"set": study.set_so_far} if isinstance(study, InASet) else {}
        return entry | {"study": study.kind, "origin": study.origin, "steps": steps}
    if not isinstance(session, Replay | SecondTry):
        return None
    entry |= {"deal": session.deal, "at": session.shown_count, "by_hint": session.has_hint_played}
    if review:
        entry |= {"reviewed": format_moves(review.line), "played_by": review.played_by._asdict()}
    if isinstance(session, SecondTry):
        start = session.to_the_fault.moves[:-1]
        entry |= {"start": format_moves(start), "at": session.history.move_count}
    if session is not review:
        entry["line"] = format_moves(session.history.line)
    return entry


def take_up_study(entry: Entry, study: Study) -> None:
    """If the bookmark is of this study, go to its place."""
    steps = entry.get("steps")
    is_same = (entry.get("game"), entry.get("origin")) == (study.rules.id, study.origin)
    if is_same and entry.get("study") == study.kind and isinstance(steps, list):
        with suppress(InputError):
            moves = [parse_moves(str(step)) for step in steps]
            checked = History(study.rules, study.history.positions[0], filter(None, moves))
            study.take_up(checked.steps)


def restored(entry: Entry | None) -> Marked | None:
    """None if there is no bookmark, or it makes no sense."""
    try:
        return _restored(entry) if entry else None
    except InputError:
        return None


def _restored(entry: Entry) -> Marked:
    rules = find_rules(str(entry.get("game")))
    deal = whole_number(entry.get("deal"), "deal", 1, LAST_DEAL)
    at = whole_number(entry.get("at"), "at")

    def history(field: str) -> History:
        steps = [[move] for move in parse_moves(str(entry.get(field)))]
        return History(rules, rules.start(deal), steps)

    by_hint = entry.get("by_hint") is True
    played_by = _played_by(entry.get("played_by"))
    review = ReviewReplay(deal, history("reviewed"), played_by) if "reviewed" in entry else None
    if review and "start" in entry:
        at_fault = whole_number(history("start").move_count + 1, "start", 1, len(review.line))
        played = history("line")
        played.seek(at)
        return Marked(
            SecondTry(deal, review.history.move_by_move(at_fault), played, by_hint=by_hint), review
        )
    replay: Replay | None = None if "line" in entry else review
    replay = replay or Replay(deal, history("line"), by_hint=by_hint)
    replay.seek(at)
    return Marked(replay, review)


def _played_by(stored: object) -> PlayedBy:
    match stored:
        case {"you": bool(you), "hint": bool(hint)}:
            return PlayedBy(you, hint)
        case str(words):  # As release 1.1 wrote it.
            return PlayedBy(words.startswith("you"), words.endswith("hint"))
    return PlayedBy(you=False, hint=False)
