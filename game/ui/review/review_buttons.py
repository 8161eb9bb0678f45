"""The ways from a game to its review, and from there to a second try or a better line."""

from typing import TYPE_CHECKING

from game.messages import worded
from game.notation import format_moves
from game.records.record import Record
from game.ui.play.own_game import Play
from game.ui.review.pages import ReviewReplay
from game.ui.review.played_by import PlayedBy, who_played
from game.ui.review.replay import Replay, ShownWin
from game.ui.review.why import Why
from game.ui.session import Session
from game.ui.switcher import Switcher

if TYPE_CHECKING:
    from game.advice.coach import Explanation


def play_replayed_deal(switcher: Switcher) -> None:
    if isinstance(switcher.session, Replay):
        switcher.ask_for(switcher.session.deal)


def open_review(switcher: Switcher, at_move: int = 0) -> None:
    """Of the whole game, also if the player has stepped back from its end."""
    session = switcher.session
    if session.deal:
        history = session.history
        is_whole = isinstance(session, Replay) or session.has_undone_ending
        moves = history.line if is_whole else history.moves
        played_by = _who_played(switcher.record, session)
        review = ReviewReplay(session.deal, history.move_by_move(len(moves)), played_by)
        if at_move:
            review.seek(at_move - 1)
        switcher.seat(review)


def turn_page(switcher: Switcher) -> None:
    if switcher.review is switcher.session:
        switcher.review.turn_page()


def show_why(switcher: Switcher) -> None:
    session = switcher.session

    def show(explanation: "Explanation") -> None:
        switcher.seat(Why(session, explanation))

    session.explain_to(show)


def show_line(switcher: Switcher, side: str) -> None:
    if isinstance(switcher.session, Why):
        switcher.session.show_line(int(side))


def try_again(switcher: Switcher) -> None:
    """From the overview it is at the worst choice, whose answer has not yet been shown."""
    review = switcher.review
    if review is switcher.session:
        if review.offers_to_find_it:
            review.turn_page()
        if review.choice:
            switcher.seat(review.second_try())


def watch_best(switcher: Switcher) -> None:
    if switcher.review and switcher.review.hindsight:
        switcher.seat(switcher.review.best_replay())


def show_win(switcher: Switcher) -> None:
    """In a replay, so that the game stays as it is."""
    session = switcher.session
    if session.deal and session.win_to_show:
        line, made = session.win_to_show, session.history.move_count
        history = session.history.move_by_move(made)
        history.play(line)
        replay = ShownWin(session.deal, history, by_hint=True)
        replay.play_from(made, worded("help.the_win"))
        switcher.seat(replay)


def _who_played(record: Record, session: Session) -> PlayedBy:
    if isinstance(session, ReviewReplay):
        return session.played_by
    if isinstance(session, Play) or not session.deal:
        return PlayedBy(you=True, hint=session.has_hint_played)
    you, hint = who_played(record, session.rules, session.deal, format_moves(session.history.line))
    return PlayedBy(you, hint or session.has_hint_played)
