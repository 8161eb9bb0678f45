"""What is shown while looking back: in a replay, a review or a second try."""

from game.ui.screen.values import Screen
from game.ui.sessions.replay import Replay
from game.ui.sessions.review import ReviewReplay
from game.ui.sessions.second_try import SecondTry
from game.ui.switcher import Switcher


def review_screen(switcher: Switcher) -> Screen:
    session = switcher.session
    review = session if isinstance(session, ReviewReplay) else None
    headline, finding = _aside(switcher)
    texts = {
        "replay-toggle": "Pause" if isinstance(session, Replay) and session.running else "Play",
        "aside-title": headline,
        "aside-detail": finding,
    }
    flags = {
        "aside": isinstance(session, Replay | SecondTry),
        "plain-replay": isinstance(session, Replay) and switcher.review is None,
        "from-review": switcher.review is not None and review is None,
        "review-stopped": bool(review and not review.findings and not session.work),
        "last-chance": bool(review and review.last_chance is not None),
    }
    return Screen(texts, flags, {})


def _aside(switcher: Switcher) -> tuple[str, str]:
    session = switcher.session
    if isinstance(session, ReviewReplay):
        return session.verdict
    if isinstance(session, SecondTry):
        return "A second try", "It does not change your statistics."
    return ("A winning line" if switcher.review else "Replay"), ""
