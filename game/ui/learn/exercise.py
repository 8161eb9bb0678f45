"""A position with a goal. After every move, the solver says whether it can still be reached."""

from typing import Literal

from game.advice.goals import Way, is_reached, up_to_goal, way_to
from game.advice.solver import DEFAULT_BUDGET, fewest_left
from game.errors import InputError
from game.records.games.history import History
from game.rules import Rules
from game.table import Move, Position, Status
from game.ui import words
from game.ui.events import Ended, Event
from game.ui.job import Job
from game.ui.learn.example import SolutionExample
from game.ui.learn.study import Button, Start, Strip, Study
from game.work import Work

_NO_WAY = Way("unwinnable", [])
_OUT_OF_REACH = "The goal can no longer be reached. Undo, and try another way."


class Exercise(Study):
    kind = "exercise"
    budget = DEFAULT_BUDGET

    def __init__(
        self,
        rules: Rules,
        start: Start,
        goal: int,
        solution: list[Move] | None = None,
        comments: dict[int, str] | None = None,
        prompt: str = "",
    ) -> None:
        """`goal` is the number of cards to leave. Without a solution, the solver finds one."""
        super().__init__(rules, start, prompt)
        self.goal = goal
        self._times_solved = 0
        self._comments = comments or {}
        self._ways: dict[Position, Way] = {}
        self._search: Job | None = None
        self._wants_hint = False
        self._why_impossible = ""
        first = self.history.position
        # Where the score counts cards that are in no pile, a reader can count only what goes up.
        self._counts_up = bool(first.left_out) and "foundations" in rules.position_parts
        if self._is_reached(first):
            left = words.counted(rules.cards_left(first), "card")
            absent = f", counting the {len(first.left_out)} not in it" if self._counts_up else ""
            raise InputError(
                f"The goal is met before any move: this position has {left} left{absent}."
            )
        if solution:
            feat = self._feat(History(rules, first, [solution]).cards_left)
            if not (line := up_to_goal(rules, first, solution, goal)):
                raise InputError(f"The moves do not reach the goal: they {feat}.")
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
    def task(self) -> str:
        if not self.goal:
            return "Win from here"
        if self._counts_up:
            return self._feat(self.goal).capitalize()
        return f"Leave only {words.counted(self.goal, 'card')}"

    def tally(self, cards_left: int) -> str:
        if self._counts_up and self.goal:
            return f"{cards_left - self.goal} to go"
        return f"{cards_left} left"

    @property
    def strip(self) -> Strip:
        buttons: tuple[Button, ...] = ("undo", "hint", "reset", "copy")
        if self._solution:
            buttons += ("solution",)
        longest = max([_OUT_OF_REACH, self._why_impossible, *self._comments.values()], key=len)
        return Strip(self.prompt or self.task, self.tally(self.shown_left), buttons, longest)

    @property
    def words(self) -> str:
        if self._why_impossible:
            return self._why_impossible
        if self.status == "won":
            return "Solved! You have reached the goal."
        if self.status == "lost":
            return _OUT_OF_REACH
        if self.history.cursor == 0:
            return f"Your goal: {self.task.lower()}." if self.prompt else "Your move."
        if self.way is None:
            return "Checking…"
        if self.way.verdict == "unknown":
            return "The solver cannot tell whether the goal is still in reach."
        return "So far, so good."

    def say(self, message: str, *, warning: bool = False) -> None:
        super().say(message, warning=warning or (not message and self.status == "lost"))

    def _feat(self, cards_left: int) -> str:
        if not self._counts_up:
            return f"leave {words.counted(cards_left, 'card')}"
        more = self.rules.cards_left(self.history.positions[0]) - cards_left
        cards = words.counted(more, "more card") if more > 0 else "no more cards"
        return f"put {cards} on the foundations"

    # Help

    def give_own_hint(self) -> bool:
        self.deselect()
        if self.status == "won" or self._why_impossible:
            return True
        if self.way is None:
            self._wants_hint = True
            self.say("Thinking…")
        elif self.way.line:
            move = self.way.line[0]
            self.show_hint(move, f"{self.rules.describe(self.view, move)}.")
        elif self.status == "lost" and (wrong := self._moves_since_in_reach()):
            self.say(f"Undo {words.counted(wrong, 'move')} to bring the goal back in reach.")
        else:
            self.say("The solver found no way to the goal from here.")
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
        return is_reached(self.rules, position, self.goal)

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
        line = up_to_goal(self.rules, history.position, rest, self.goal)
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
        best = yield from fewest_left(self.rules, first, self.budget)
        cards = words.counted(best.left, "card")
        score = f"to {self._feat(best.left)}" if self._counts_up else f"{cards} left"
        detail = f"The best possible is {score}." if best.proved else ""
        self._why_impossible = f"This exercise’s goal cannot be reached. {detail}".strip()
        self.complain(self._why_impossible)

    def _on_verdict(self) -> None:
        """The position has changed, or more is known about it."""
        self.say("")
