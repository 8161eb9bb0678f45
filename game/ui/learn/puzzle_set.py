"""Puzzles come in sets of five, on any theme, on one habit, or from the player's own mistakes."""

from collections import Counter
from typing import NamedTuple, Self

from game.habits import HABITS, Habit
from game.messages import worded
from game.ui import words
from game.ui.learn.study import Button, Study

SIZE = 5
ANY, MISTAKES = "next", "mistakes"
TOPICS = (ANY, MISTAKES, *HABITS)
_MOST_NAMED = 2


class Done(NamedTuple):
    key: str
    """Which puzzle or mistake it was."""
    theme: Habit | None
    at_first_try: bool


class PuzzleSet(NamedTuple):
    topic: str = ANY
    done: tuple[Done, ...] = ()
    spare: int = SIZE
    """How many more the topic has, besides those done and the one on the table."""

    @property
    def size(self) -> int:
        return min(SIZE, len(self.done) + 1 + self.spare)

    def has(self, key: str) -> bool:
        return any(each.key == key for each in self.done)

    def summary(self) -> str:
        right = sum(each.at_first_try for each in self.done)
        score = worded("set.score", right=right, count=len(self.done))
        themes = Counter(each.theme for each in self.done if each.theme)
        if not themes:
            return f"{score} {worded('set.practised_planning')}"
        skills = [worded(f"habit_skill.{theme}") for theme, _ in themes.most_common(_MOST_NAMED)]
        return f"{score} {worded('set.practised', skills=skills)}"

    def tip(self) -> str:
        """On the theme that was missed most."""
        missed = Counter(each.theme for each in self.done if each.theme and not each.at_first_try)
        return "".join(words.habit_advice(theme) for theme, _ in missed.most_common(1))

    @classmethod
    def from_bookmark(cls, stored: object) -> Self | None:
        match stored:
            case [str(topic), list(rows), int(spare)] if topic in TOPICS:
                rows = [row for row in rows if isinstance(row, list) and len(row) == 3]
                done = (Done(str(key), HABITS.get(str(it)), ok is True) for key, it, ok in rows)
                return cls(topic, tuple(done), spare)
        return None


class InASet(Study):
    kind = "puzzle"
    needs_way_out = False
    puzzle_set = PuzzleSet()
    """Without this puzzle."""

    @property
    def key(self) -> str:
        raise NotImplementedError

    @property
    def done(self) -> Done | None:
        """None while it has been neither solved nor missed. To skip it then costs nothing."""
        raise NotImplementedError

    @property
    def set_so_far(self) -> PuzzleSet:
        done = self.done
        so_far = self.puzzle_set
        return so_far._replace(done=(*so_far.done, done)) if done else so_far

    @property
    def ends_the_set(self) -> bool:
        return len(self.set_so_far.done) >= self.puzzle_set.size

    def join(self, puzzle_set: PuzzleSet) -> None:
        others = tuple(each for each in puzzle_set.done if each.key != self.key)
        self.puzzle_set = puzzle_set._replace(done=others)

    def way_on(self, button: Button) -> tuple[Button, ...]:
        """`button` leads to the next puzzle, if the set has one."""
        if self.ends_the_set:
            return ("end-set",) if button == "next" else ("skip-to-end",)
        return (button,) if self.puzzle_set.spare else ()

    def placed(self, caption: str) -> str:
        number, size = len(self.puzzle_set.done) + 1, self.puzzle_set.size
        return worded("set.place", caption=caption, number=number, size=size)
