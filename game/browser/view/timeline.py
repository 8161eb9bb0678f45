"""The slider of a replay, and a review's chart of the chance to win."""

from game.browser.dom import Js
from game.ui.review.pages import ReviewReplay
from game.ui.review.playback import Playback
from game.ui.session import Session


class Timeline:
    def __init__(self, root: Js) -> None:
        self._slider = root.querySelector("[data-slide=seek]")
        self._chart = root.querySelector(".chance-chart svg")
        self._drawn: object = None

    def show(self, session: Session) -> None:
        if isinstance(session, Playback):
            self._slider.max, self._slider.value = session.last_place, session.place
        if isinstance(session, ReviewReplay):
            self._show_review(session)

    def _show_review(self, review: ReviewReplay) -> None:
        if review.chart and review.chart is not self._drawn:
            self._drawn = review.chart
            self._chart.setAttribute("aria-label", review.chart.description)
            for name, path in review.chart.paths.items():
                self._draw(name, path)
        self._draw("here", f"M{100 * review.history.cursor / max(1, len(review.line)):.1f} 0V100")
        if known := review.hindsight:
            shares = f"--winnable:{known.winnable:.4f};--undecided:{known.undecided:.4f}"
            self._slider.style.cssText = shares

    def _draw(self, name: str, path: str) -> None:
        self._chart.querySelector(f".{name}").setAttribute("d", path)
