"""The slider of a replay, and what a review draws along it."""

from game.browser.dom import Js
from game.ui.sessions.replay import Replay
from game.ui.sessions.review import ReviewReplay
from game.ui.sessions.session import Session


class Timeline:
    def __init__(self, root: Js) -> None:
        self._slider = root.querySelector("[data-slide=seek]")

    def show(self, session: Session) -> None:
        slider = self._slider
        if isinstance(session, Replay):
            slider.max, slider.value = len(session.line), session.history.cursor
        if isinstance(session, ReviewReplay):
            winnable, undecided = session.timeline
            slider.style.cssText = f"--winnable:{winnable:.4f};--undecided:{undecided:.4f}"
