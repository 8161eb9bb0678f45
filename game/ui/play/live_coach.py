"""Coaching during play: the chance to win, and a word about a costly move as it is made."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cards import Card
from game.records.games.history import History
from game.table import Move, View, view_of
from game.ui import words
from game.ui.job import Job
from game.work import Work

if TYPE_CHECKING:
    from game.advice.coach import Explanation


class LiveCoach:
    def __init__(self, history: History, speak: Callable[[bool], None]) -> None:
        """`speak` is called after each look at the game, and told whether there is a new remark."""
        self.remark = ""
        """On a costly move. It stands until the position changes."""
        self.explanation: Explanation | None = None
        self.chance = words.NO_FIGURE
        self._history, self._speak = history, speak
        self._job: Job | None = None
        self._to_judge: list[tuple[View, Move]] = []
        self._marks: list[tuple[Card | str, str]] = []

    @property
    def job(self) -> Job:
        """The look at this position. It is made only when asked for, as coaching is mostly off."""
        if self._job is None:
            self._job = Job("", lambda _: self._look(), needs_weights=True)
        return self._job

    @property
    def marks(self) -> list[tuple[Card | str, str]]:
        """Those of the last costly choice, once the player has gone back to it."""
        is_back = self.explanation and self.explanation.view == view_of(self._history.position)
        return self._marks if is_back else []

    def follow(self, played: tuple[View, Move] | None = None) -> None:
        """The position has changed. A quick player's earlier moves may still wait their turn."""
        self._to_judge = [*self._to_judge, played] if played else []
        self._job = None
        self.dismiss()

    def revisit(self, *, undoing: bool) -> None:
        """The step that was undone or redone is judged again, so its words come back."""
        history = self._history
        self.follow()
        step = history.cursor if undoing else history.cursor - 1
        self._to_judge = [(view_of(history.stops[step]), history.steps[step][0])]

    def dismiss(self) -> None:
        self.remark, self.explanation = "", None

    def _look(self) -> Work[None]:
        from game.advice.coach import judge_move
        from game.advice.hints import outlook_of
        from game.advice.hints.weights import are_chances_measured
        from game.advice.hints.wording import percent
        from game.ui.review import coach_words

        rules, remark = self._history.rules, ""
        while self._to_judge and not remark:
            before, move = self._to_judge[0]
            judgement = yield from judge_move(rules, before, move)
            del self._to_judge[0]
            if judgement and judgement.is_lesson:
                self._marks = coach_words.marks(rules, before, judgement)
                self.remark = remark = coach_words.remark(judgement, len(self._to_judge))
                self.explanation = judgement.explanation
        if remark:
            self._job = None  # The remark is not kept waiting for the chance.
        elif are_chances_measured(rules):
            outlook = yield from outlook_of(rules, view_of(self._history.position))
            self.chance = percent(outlook.chance, is_brief=True)
        self._speak(bool(remark))
