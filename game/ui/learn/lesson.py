"""The guided game. It points at each move, and explains a rule the first time that it matters.

Any other move is welcome too. Only one after which the solver finds no win is taken back.
"""

from game.notation import parse_moves
from game.rules import RULE_SETS
from game.table import Move, Status
from game.ui.learn.exercise import Exercise
from game.ui.learn.lesson_plans import PLANS
from game.ui.learn.study import Button, Strip

_MOST_MOVES_TO_LEARN = 12
"""A player who goes their own way may not meet every rule. After this many, Finish is offered."""
_TAKEN_BACK = "That was allowed, but it risks the win, so it is taken back."
_ALL_LEARNT = "That is all there is to it! Play on yourself, or press Finish to see this game won."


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
        tally = f"Rule {len(basics.keys() & self._topics_of(made)) + 1} of {len(basics)}"
        if self.status == "won":
            buttons, tally = ("real-game",), ""
        elif self._are_enough(made):
            buttons += () if self.playing_out else ("finish",)
            tally = f"{self.shown_left} left"
        names = {"card": "Queen of Diamonds", "other": "Seven of Diamonds"}
        longest = max(basics.values(), key=len).format(**names)
        return Strip(self._plan.aim, tally, buttons, longest)

    @property
    def words(self) -> str:
        if self.status == "won":
            return f"You won! Now you know {self.rules.name}. A real game will not always come out."
        if self.playing_out:
            return "The rest goes by the same rules."
        if self._is_astray:
            return _TAKEN_BACK
        if not self.way:
            return "Checking…"
        position, move, made = self.view, self.way.line[0], self.history.moves
        if self._plan.topic_of(position, move) not in self._topics_of(made):
            return self._plan.explanation(position, move)
        if self._are_enough(made) and not self._are_enough(made[:-1]):
            return _ALL_LEARNT
        return f"{self.rules.describe(position, move)}."

    def deselect(self) -> None:
        super().deselect()
        self._point()

    def advance(self) -> None:
        self.take_back()
        if self.hinted:
            self.say(f"{_TAKEN_BACK} {self.rules.describe(self.view, self.hinted)}.")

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
        has_met_all = self._plan.basics.keys() <= self._topics_of(moves)
        return has_met_all or len(moves) >= _MOST_MOVES_TO_LEARN

    def _point(self) -> None:
        line = self.way.line if self.way and not self.playing_out else []
        self.hinted = line[0] if line else None

    def _on_verdict(self) -> None:
        self.running = self._is_astray
        self._point()
        if self.words != self.message:
            self.say("")
