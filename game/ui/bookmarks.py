"""A place in a replay, a review or a second try, written down so that a reload can return to it.

The player's own game needs none: it is saved.
"""

from typing import NamedTuple

from game.cards import shuffled
from game.deals import LAST_DEAL
from game.errors import InputError
from game.notation import format_moves, parse_moves
from game.records.checks import one_of, whole_number
from game.records.history import History
from game.records.storage import Entry
from game.rules import RULE_SETS, Rules, find_rules
from game.ui.played_by import EVERY_PLAYED_BY
from game.ui.sessions.replay import Replay
from game.ui.sessions.review import ReviewReplay
from game.ui.sessions.second_try import SecondTry
from game.ui.sessions.session import Session


class Marked(NamedTuple):
    session: Session
    review: ReviewReplay | None
    home: Rules | None
    """The rule set of the player's own game, to which closing leads."""


def bookmark_of(marked: Marked) -> Entry | None:
    session, review, home = marked
    if not isinstance(session, Replay | SecondTry):
        return None
    entry: Entry = {"game": session.rules.id, "deal": session.deal, "at": session.shown_count}
    if home:
        entry["home"] = home.id
    if review:
        entry |= {"reviewed": format_moves(review.line), "played_by": review.played_by}
    if isinstance(session, SecondTry):
        entry |= {"start": format_moves(session.start_line.moves), "at": session.history.move_count}
    if session is not review:
        entry["line"] = format_moves(session.history.line)
    return entry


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
    home = RULE_SETS.get(str(entry.get("home")))

    def history(field: str) -> History:
        steps = [[move] for move in parse_moves(str(entry.get(field)))]
        return History(rules, rules.deal(shuffled(deal)), steps)

    played_by = one_of(entry.get("played_by", "anyone"), "played_by", EVERY_PLAYED_BY)
    review = ReviewReplay(deal, history("reviewed"), played_by) if "reviewed" in entry else None
    if "start" in entry:
        start, played = history("start"), history("line")
        played.seek(at)
        return Marked(SecondTry(deal, start, played), review, home)
    replay = Replay(deal, history("line")) if "line" in entry or review is None else review
    replay.seek(at)
    return Marked(replay, review, home)
