"""The ways from a game to its review, and from there to a second try or a better line."""

from game.ui.sessions.replay import Replay
from game.ui.sessions.review import ReviewReplay
from game.ui.switcher import Switcher


def play_replayed_deal(switcher: Switcher) -> None:
    if isinstance(switcher.session, Replay):
        switcher.ask_for(switcher.session.deal)


def open_review(switcher: Switcher) -> None:
    session = switcher.session
    if session.deal:
        moves = session.line if isinstance(session, Replay) else session.history.moves
        switcher.seat(ReviewReplay(session.deal, session.history.move_by_move(len(moves))))


def show_last_chance(switcher: Switcher) -> None:
    if switcher.review:
        switcher.review.seek(switcher.review.last_chance or 0)


def try_again(switcher: Switcher) -> None:
    if switcher.review:
        switcher.seat(switcher.review.second_try())


def watch_win(switcher: Switcher) -> None:
    if switcher.review:
        switcher.seat(switcher.review.winning_replay())
