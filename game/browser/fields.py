"""Binds a Screen to the elements that name its values, touching only what changed."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TypeVar

from game.browser.dom import Js, set_attribute
from game.ui.replay import Replay
from game.ui.review import Review
from game.ui.screen import Screen
from game.ui.session import Session

T = TypeVar("T")


class Fields:
    def __init__(self, root: Js) -> None:
        self._board = root.querySelector(".board")
        self._slider = root.querySelector("[data-slide=seek]")
        self._progress = root.querySelector(".thinking progress")
        self._message = root.querySelector(".message")
        self._narration = root.querySelector(".narration")
        self._remark: tuple[Session, int] | None = None
        self._games = list(root.querySelectorAll(".games button"))
        self._texts, self._when, self._dim = (
            _by_name(root, f"data-{kind}") for kind in ("text", "when", "dim")
        )
        self._shown = Screen({}, {}, {})
        self._session: Session | None = None

    def show(self, screen: Screen, session: Session) -> None:
        for name, text in _changes(self._shown.texts, screen.texts).items():
            for element in self._texts[name]:
                element.textContent = text
        for name, flag in _changes(self._shown.flags, screen.flags).items():
            for element in self._when[name]:
                element.hidden = not flag
            for element in self._dim[name]:
                element.toggleAttribute("data-dimmed", flag)
        looks = _changes(self._shown.looks, screen.looks)
        for name, look in looks.items():
            set_attribute(self._board, f"data-{name}", look)
        for button in self._games if "family" in looks else ():
            button.ariaPressed = str(button.value == looks["family"]).lower()
        if "status" in looks or session is not self._session:
            won_just_now = looks.get("status") == "won" and session is self._session
            self._board.toggleAttribute("data-celebrating", won_just_now)
        if isinstance(session, Replay):
            self._show_slider(session)
        if session.work:
            self.show_progress(session.work.progress)
        self._speak(session)
        self._shown, self._session = screen, session

    def _show_slider(self, replay: Replay) -> None:
        slider = self._slider
        slider.max, slider.value = len(replay.line), replay.history.cursor
        if isinstance(replay, Review):
            winnable, undecided = replay.timeline
            slider.style.cssText = f"--winnable:{winnable:.4f};--undecided:{undecided:.4f}"

    def _speak(self, session: Session) -> None:
        """Both lines are live regions: each new text in them is read out, even a repeated one."""
        if (session, session.remarks) != self._remark:
            self._remark = (session, session.remarks)
            self._message.textContent = session.message
        if session.narration:
            self._narration.textContent, session.narration = session.narration, ""

    def show_progress(self, fraction: float) -> None:
        self._progress.value = fraction

    def show_time(self, text: str) -> None:
        self._shown.texts["time"] = self._texts["time"][0].textContent = text


def _by_name(root: Js, attribute: str) -> defaultdict[str, list[Js]]:
    elements = defaultdict(list)
    for element in root.querySelectorAll(f"[{attribute}]"):
        elements[element.getAttribute(attribute)].append(element)
    return elements


def _changes(old: Mapping[str, T], new: Mapping[str, T]) -> dict[str, T]:
    return {name: value for name, value in new.items() if name not in old or old[name] != value}
