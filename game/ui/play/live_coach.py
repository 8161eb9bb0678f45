"""Coaching during play: the chance to win, and a word about a costly move as it is made."""

from collections.abc import Callable

from game.cards import Card
from game.records.games.history import History
from game.table import Move, View, view_of
from game.ui import words
from game.ui.job import Job
from game.work import Work


class LiveCoach:
    def __init__(self, history: History, speak: Callable[[str], None]) -> None:
        """`speak` is called after each look at the game, with "" if there is nothing to remark."""
        self.chance = words.NO_FIGURE
        self._history, self._speak = history, speak
        self._job: Job | None = None
        self._to_judge: list[tuple[View, Move]] = []
        self._marked: View | None = None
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
        return self._marks if self._marked == view_of(self._history.position) else []

    def follow(self, played: tuple[View, Move] | None = None) -> None:
        """The position has changed. A quick player's earlier moves may still wait their turn."""
        self._to_judge = [*self._to_judge, played] if played else []
        self._job = None

    def _look(self) -> Work[None]:
        from game.advice.coach import judge_move
        from game.advice.hints import outlook_of
        from game.advice.hints.wording import percent
        from game.ui.review import coach_words

        rules, remark = self._history.rules, ""
        while self._to_judge and not remark:
            before, move = self._to_judge[0]
            judgement = yield from judge_move(rules, before, move)
            del self._to_judge[0]
            if judgement and judgement.is_lesson:
                self._marked, self._marks = before, coach_words.marks(rules, before, judgement)
                remark = coach_words.remark(judgement, moves_ago=len(self._to_judge))
        if remark:
            self._job = None  # The remark is not kept waiting for the chance.
        else:
            outlook = yield from outlook_of(rules, view_of(self._history.position))
            self.chance = percent(outlook.chance, is_brief=True)
        self._speak(remark)
