"""What is shown with a position that was set up to learn from."""

from game.ui.screen.values import Screen
from game.ui.sessions.practice import Practice
from game.ui.switcher import Switcher


def study_screen(switcher: Switcher) -> Screen:
    session = switcher.session
    can_reset = isinstance(session, Practice) and session.history.cursor > 0
    return Screen({}, {"can-reset": can_reset}, {})
