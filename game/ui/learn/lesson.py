"""The guided game. It points at each move, and explains a rule the first time that it matters.

Any other move is welcome too. Only one after which the solver finds no win is taken back.
"""

from game.cards import CODES
from game.lessons import PLANS
from game.messages import worded
from game.notation import parse_moves
from game.rules import RULE_SETS
from game.table import Move, Status
from game.ui import words
from game.ui.learn.exercise import Exercise
from game.ui.learn.study import Button, Strip

_MOST_MOVES_TO_LEARN = 12
"""A player who goes their own way may not meet every rule. After this many, Finish is offered."""
_LONGEST_NAMES = {"card": CODES.index("QD"), "other": CODES.index("7D")}


class Lesson(Exercise):
    kind = "lesson"
    needs_way_out = False
    budget = 20_000

    def __init__(self, family: str) -> None:
        self._plan = plan = PLANS[family]
        super().__init__(RULE_SETS[family], plan.deal, 0, parse_moves(plan.line))
        self._on_verdict()

    @property
    def status(self) -> Status:
        return "won" if super().status == "won" else "playing"

    @property
    def outcome(self) -> None:
        return None

    @property
    def address(self) -> str:
        return f"?lesson={self.rules.id}"

    @property
    def strip(self) -> Strip:
        basics, made = self._plan.basics, self.history.moves
        buttons: tuple[Button, ...] = ("undo", "leave-lesson")
        tally = worded(
            "lesson.tally",
            number=len(self._topics_of(made).intersection(basics)) + 1,
            rules=len(basics),
        )
        if self.status == "won":
            buttons, tally = ("real-game",), ""
        elif self._are_enough(made):
            buttons += () if self.playing_out else ("finish",)
            tally = words.left(self.shown_left)
        told = [worded(f"lesson.{self.rules.id}_{topic}", **_LONGEST_NAMES) for topic in basics]
        return Strip(worded(f"lesson.{self.rules.id}_aim"), tally, buttons, max(told, key=len))

    @property
    def words(self) -> str:
        if self.status == "won":
            return worded("lesson.won", game=self.rules.name)
        if self.playing_out:
            return worded("lesson.the_rest")
        if self._is_astray:
            return worded("lesson.taken_back")
        if not self.way:
            return worded("exercise.checking")
        position, move, made = self.view, self.way.line[0], self.history.moves
        if self._plan.topic_of(position, move) not in self._topics_of(made):
            return self._plan.explanation(self.rules, position, move)
        if self._are_enough(made) and not self._are_enough(made[:-1]):
            return worded("lesson.all_learnt")
        return f"{self.rules.describe(position, move)}."

    def deselect(self) -> None:
        super().deselect()
        self._point()

    def advance(self) -> None:
        self.take_back()
        if self.hinted:
            self.say(
                f"{worded('lesson.taken_back')} {self.rules.describe(self.view, self.hinted)}."
            )

    def give_own_hint(self) -> bool:
        self.deselect()
        return True

    def auto_finish(self) -> None:
        if self.begin_move() and self.way and self.way.line:
            self.play(self.way.line)

    @property
    def _is_astray(self) -> bool:
        return bool(self.way and self.way.verdict != "winnable")

    def _topics_of(self, moves: list[Move]) -> set[str]:
        return set(map(self._plan.topic_of, self.history.positions, moves))

    def _are_enough(self, moves: list[Move]) -> bool:
        has_met_all = self._topics_of(moves).issuperset(self._plan.basics)
        return has_met_all or len(moves) >= _MOST_MOVES_TO_LEARN

    def _point(self) -> None:
        line = self.way.line if self.way and not self.playing_out else []
        self.hinted = line[0] if line else None

    def _on_verdict(self) -> None:
        self.running = self._is_astray
        self._point()
        if self.words != self.message:
            self.say("")
