"""The ways from a game to its review, and from there to a second try or a better line."""

from game.ui.sessions.replay import Replay
from game.ui.sessions.review import ReviewReplay
from game.ui.switcher import Switcher


def play_replayed_deal(switcher: Switcher) -> None:
    if isinstance(switcher.session, Replay):
        switcher.ask_for(switcher.session.deal)


def open_review(switcher: Switcher) -> None:
    """Of the whole game, also if the player has stepped back from its end."""
    session = switcher.session
    if session.deal:
        history = session.history
        is_whole = isinstance(session, Replay) or session.has_undone_ending
        moves = history.line if is_whole else history.moves
        switcher.seat(ReviewReplay(session.deal, history.move_by_move(len(moves))))


def turn_page(switcher: Switcher) -> None:
    if switcher.review is switcher.session:
        switcher.review.turn_page()


def try_again(switcher: Switcher) -> None:
    if switcher.review is switcher.session and switcher.review.choice:
        switcher.seat(switcher.review.second_try())


def watch_best(switcher: Switcher) -> None:
    if switcher.review and switcher.review.hindsight:
        switcher.seat(switcher.review.best_replay())
