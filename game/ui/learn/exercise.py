"""A position with a goal. After every move, the solver says whether it can still be reached."""

from typing import Literal

from game.advice.goals import Way, way_to
from game.advice.solver import DEFAULT_BUDGET, fewest_left
from game.errors import InputError
from game.messages import as_sentence, capitalised, worded
from game.records.games.history import History
from game.rules import Rules
from game.rules.goals import Goal
from game.table import Move, Position, Status
from game.ui.events import Ended, Event
from game.ui.job import Job
from game.ui.learn.example import SolutionExample
from game.ui.learn.study import Button, Start, Strip, Study
from game.work import Work

_NO_WAY = Way("unwinnable", [])


class Exercise(Study):
    kind = "exercise"
    budget = DEFAULT_BUDGET

    def __init__(
        self,
        rules: Rules,
        start: Start,
        goal: Goal,
        solution: list[Move] | None = None,
        comments: dict[int, str] | None = None,
        prompt: str = "",
    ) -> None:
        """Without a solution, the solver finds one."""
        super().__init__(rules, start, prompt)
        self.goal = goal
        self._times_solved = 0
        self._comments = comments or {}
        self._ways: dict[Position, Way] = {}
        self._search: Job | None = None
        self._wants_hint = False
        self._why_impossible = ""
        first = self.history.position
        if self._is_reached(first):
            left = worded("figure.outcome", count=rules.cards_left(first))
            absent = len(first.left_out) if rules.foundations else 0
            raise InputError(
                worded(
                    "exercise.met_absent" if absent else "exercise.met", left=left, absent=absent
                )
            )
        if solution:
            played = History(rules, first, [solution])
            if not (line := goal.up_to(rules, first, played.moves)):
                short = max(1, goal.to_go(rules, played.position))
                raise InputError(worded("exercise.falls_short", count=short))
            self._ways[first] = Way("winnable", line)
        self._judge()
        self.say("")

    # What is shown

    @property
    def way(self) -> Way | None:
        """From the present position. None until the solver has answered."""
        return self._ways.get(self.history.position)

    @property
    def status(self) -> Status:
        if self.playing_out:
            return "playing"
        if self._is_reached(self.history.position):
            return "won"
        return "lost" if self.way == _NO_WAY else "playing"

    @property
    def outcome(self) -> Literal["solved", "failed"] | None:
        if self.status == "won":
            return "solved" if self._times_solved == 1 else None
        return "failed" if self.status == "lost" and not self._why_impossible else None

    @property
    def accepts_moves(self) -> bool:
        """A reader may play on from a wrong move, to see why it is wrong."""
        return self.status != "won"

    @property
    def work(self) -> Job | None:
        return self._search if self._search and not self._search.done else super().work

    @property
    def writers_words(self) -> list[str]:
        return [self.prompt, *self._comments.values()]

    @property
    def task(self) -> str:
        return capitalised(self._goal_in_words)

    def tally(self, position: Position) -> str:
        return worded("exercise.to_go", count=max(0, self.goal.to_go(self.rules, position)))

    @property
    def strip(self) -> Strip:
        buttons: tuple[Button, ...] = ("undo", "hint", "reset", "copy")
        if self._solution:
            buttons += ("solution",)
        longest = max(
            [worded("exercise.out_of_reach"), self._why_impossible, *self._comments.values()],
            key=len,
        )
        tally = self.tally(self.history.positions[self.shown_count])
        return Strip(self.prompt or self.task, tally, buttons, longest)

    @property
    def words(self) -> str:
        if self._why_impossible:
            return self._why_impossible
        if self.status == "won":
            return worded("exercise.solved")
        if self.status == "lost":
            return worded("exercise.out_of_reach")
        if self.history.cursor == 0 and self.prompt:
            return worded("exercise.goal", goal=self._goal_in_words)
        if self.history.cursor == 0:
            return worded("exercise.your_move")
        if self.way is None:
            return worded("exercise.checking")
        if self.way.verdict == "unknown":
            return worded("exercise.unknown")
        return worded("exercise.so_far")

    def say(self, message: str, *, warning: bool = False) -> None:
        super().say(message, warning=warning or (not message and self.status == "lost"))

    @property
    def _goal_in_words(self) -> str:
        return self.goal.in_words(self.rules, self.history.positions[0])

    # Help

    def give_own_hint(self) -> bool:
        self.deselect()
        if self.status == "won" or self._why_impossible:
            return True
        if self.way is None:
            self._wants_hint = True
            self.say(worded("exercise.thinking"))
        elif self.way.line:
            move = self.way.line[0]
            self.show_hint(move, as_sentence(self.rules.describe(self.view, move)))
        elif self.status == "lost" and (wrong := self._moves_since_in_reach()):
            self.say(worded("exercise.undo", count=wrong))
        else:
            self.say(worded("exercise.no_way"))
        return True

    def solution(self) -> SolutionExample | None:
        return SolutionExample(self, self._solution, self._comments) if self._solution else None

    def take_back(self) -> None:
        """Undo every move since the goal was last known to be in reach."""
        self.go_to(self.history.cursor - self._moves_since_in_reach())

    def deselect(self) -> None:
        self._wants_hint = False
        super().deselect()

    # Asking the solver

    @property
    def _solution(self) -> list[Move]:
        return self._ways.get(self.history.positions[0], _NO_WAY).line

    def _is_reached(self, position: Position) -> bool:
        return self.goal.is_reached(self.rules, position)

    def _moves_since_in_reach(self) -> int:
        ways = (self._ways.get(stop, _NO_WAY) for stop in reversed(self.history.stops))
        return next((count for count, way in enumerate(ways) if way.line), 0)

    def _report_move(self, event: Event) -> None:
        self._judge()
        if self.status == "won":
            self._times_solved += 1
        super()._report_move(event)
        self._on_verdict()

    def _judge(self) -> None:
        position, self._search = self.history.position, None
        if self.way is None and (way := self._evident_way()):
            self._ways[position] = way
        if self.way is None or self.history.positions[0] not in self._ways:
            self._search = Job("", lambda _: self._ask_solver(position))

    def _evident_way(self) -> Way | None:
        """What follows from the last position's answer, as when moves were only reordered."""
        history = self.history
        if self._is_reached(history.position):
            return Way("winnable", [])
        earlier = self._ways.get(history.stops[-2]) if history.cursor else None
        if earlier is None or earlier == _NO_WAY:
            return earlier
        rest = list(earlier.line)
        for move in history.moves_since(history.cursor - 1):
            if move in rest:
                rest.remove(move)
        line = self.goal.up_to(self.rules, history.position, rest)
        return Way("winnable", line) if line else None

    def _ask_solver(self, position: Position) -> Work[None]:
        yield
        first = self.history.positions[0]
        if first not in self._ways:
            way = yield from way_to(self.rules, first, self.goal, self.budget)
            if way == _NO_WAY:
                yield from self._tell_writer(first)
            self._ways[first] = way
        if position not in self._ways:
            self._ways[position] = yield from way_to(self.rules, position, self.goal, self.budget)
        if self.status == "lost":
            self._events.append(Ended(won=False))
        if self._wants_hint:
            self.give_own_hint()
        elif self.selected is None or not self._ways[position].line:
            self._on_verdict()

    def _tell_writer(self, first: Position) -> Work[None]:
        self._why_impossible = worded("exercise.impossible")
        if self.goal.measure == "left":
            best = yield from fewest_left(self.rules, first, self.budget)
            goal = Goal("left", best.left)
            values = {
                "goal": goal.in_words(self.rules, first),
                "count": goal.to_go(self.rules, first),
            }
            self._why_impossible += f" {worded('exercise.best', **values)}" if best.proved else ""
        self.complain(self._why_impossible)

    def _on_verdict(self) -> None:
        """The position has changed, or more is known about it."""
        self.say("")
