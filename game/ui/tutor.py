"""Coaching during play: the chance to win, and a word about a costly move as it is made."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.advice.search import Search
from game.records.history import History
from game.table import Move, Position, view_of
from game.ui import coach_words, words
from game.ui.job import Job

if TYPE_CHECKING:
    from game.advice.coach import Verdict


class Tutor:
    def __init__(self, history: History, speak: Callable[[str], None]) -> None:
        """`speak` is called after each look at the game, with "" if there is nothing to remark."""
        self.chance = words.NO_FIGURE
        self.job: Job | None = None
        self._history, self._speak = history, speak
        self._to_judge: list[tuple[Position, Move]] = []
        self._lesson: tuple[Position, Verdict] | None = None

    @property
    def lesson(self) -> "Verdict | None":
        """The last costly choice, once the player has gone back to it."""
        position, verdict = self._lesson or (None, None)
        return verdict if position == self._history.position else None

    def follow(self, played: tuple[Position, Move] | None = None) -> None:
        """The position has changed. A quick player's earlier moves may still wait their turn."""
        self._to_judge = [*self._to_judge, played] if played else []
        self.job = Job("", lambda _: self._look(), needs_weights=True)

    def _look(self) -> Search[None]:
        from game.advice.coach import judge_move
        from game.advice.hints import outlook_of
        from game.advice.hints.wording import percent

        rules, remark = self._history.rules, ""
        while self._to_judge and not remark:
            before, move = self._to_judge[0]
            verdict = yield from judge_move(rules, view_of(before), move)
            del self._to_judge[0]
            if verdict and verdict.is_lesson:
                self._lesson = before, verdict
                remark = coach_words.remark(verdict, moves_ago=len(self._to_judge))
        if remark:
            self.job = Job("", lambda _: self._look(), needs_weights=True)
        else:
            outlook = yield from outlook_of(rules, view_of(self._history.position))
            self.chance = percent(outlook.chance).replace("under ", "<")
        self._speak(remark)
