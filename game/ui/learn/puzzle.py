"""A puzzle: an exercise whose first try moves the player's rating."""

from collections.abc import Callable

from game.advice.coach import Explanation
from game.advice.coach.wrong_moves import explain_wrong_move
from game.advice.finish import safe_moves
from game.advice.goals import up_to_goal, way_to
from game.messages import worded
from game.notation import parse_moves
from game.puzzles import Puzzle
from game.records.practice.puzzle_progress import Outcome
from game.records.record import Record
from game.rules import RULE_SETS
from game.table import Move, view_of
from game.ui import words
from game.ui.job import Job
from game.ui.learn.example import SolutionExample
from game.ui.learn.exercise import Exercise
from game.ui.learn.puzzle_set import Done, InASet
from game.ui.learn.study import Button, Strip
from game.work import Work


class PuzzleExercise(InASet, Exercise):
    def __init__(self, record: Record, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._progress = record.puzzles[puzzle.game]
        self._is_todays = puzzle.day == record.system.today()
        self._rating_change = 0
        self._was_missed = self._progress.is_fresh_in_mind(puzzle)
        self._was_finished = self._was_tried = False
        rules = RULE_SETS[puzzle.game]
        super().__init__(rules, puzzle.position, puzzle.goal, parse_moves(puzzle.line))

    @property
    def accepts_moves(self) -> bool:
        return self.status == "playing"

    @property
    def key(self) -> str:
        return str(self.puzzle.id)

    @property
    def done(self) -> Done | None:
        is_done = self._was_tried or self._was_finished
        return Done(self.key, self.puzzle.theme, not self._was_missed) if is_done else None

    @property
    def address(self) -> str:
        which = "today" if self._is_todays else self.puzzle.day or self.puzzle.id
        return f"?game={self.puzzle.game}&puzzle={which}"

    @property
    def strip(self) -> Strip:
        buttons: tuple[Button, ...] = ("hint", "solution", *self.way_on("skip"), "copy")
        if self.status == "won":
            buttons = ("reset", *self.way_on("next"), "copy")
        elif self.status == "lost":
            buttons = ("take-back", "why", *self.way_on("skip"))
        elif self._finishing_moves():
            buttons = ("finish", "copy")
        return Strip(
            self.task,
            words.left(self.shown_left),
            buttons,
            worded("puzzle.wrong"),
            caption=self.placed(self._caption),
            rating_change=self._rating_change,
            shows_waiting_cards="waste" in self.rules.piles,
        )

    @property
    def words(self) -> str:
        if self.status == "won":
            return worded("puzzle.finished") if self._was_missed else worded("puzzle.solved")
        if self.status == "lost":
            return worded("puzzle.wrong")
        return super().words if self.history.cursor else worded("puzzle.your_move")

    def take_up(self, steps: list[list[Move]]) -> None:
        self._was_finished = True  # So that nothing is noted a second time.
        super().take_up(steps)
        self._was_finished = self.status == "won"

    def begin_move(self) -> bool:
        """After a wrong move, any tap on the table takes it back."""
        if self.status == "lost":
            self.take_back()
            return False
        return super().begin_move()

    def auto_finish(self) -> None:
        if self.begin_move() and (moves := self._finishing_moves()):
            self.play(moves)

    def give_own_hint(self) -> bool:
        if self.status == "lost":
            self.take_back()
        self._note_miss()
        return super().give_own_hint()

    def solution(self) -> SolutionExample | None:
        self._note_miss()
        return super().solution()

    def explain_to(self, show: Callable[[Explanation], None]) -> None:
        if self.status == "lost":
            self.job = Job(worded("job.thinking"), lambda _: self._explain(show))

    def _explain(self, show: Callable[[Explanation], None]) -> Work[None]:
        """A quick player may have moved on before the solver had answered for the wrong move."""
        solution = self._solution
        for before, step in zip(self.history.stops, self.history.steps, strict=False):
            after = self.rules.after(before, step)
            way = self._ways.get(after) or (
                yield from way_to(self.rules, after, self.goal, self.budget)
            )
            if not way.line:
                show(
                    (yield from explain_wrong_move(self.rules, view_of(before), solution, step[0]))
                )
                return
            solution = way.line

    @property
    def _caption(self) -> str:
        if self._is_todays:
            return worded("puzzle.todays")
        day = self.puzzle.day
        return (
            worded("puzzle.of_day", day=day)
            if day
            else worded("puzzle.numbered", number=self.puzzle.id)
        )

    def _finishing_moves(self) -> list[Move]:
        """The rest of the way, once it takes several moves and no thought."""
        position = self.history.position
        moves = up_to_goal(self.rules, position, safe_moves(self.rules, position), self.goal) or []
        return moves if len(moves) > 2 else []

    def _on_verdict(self) -> None:
        if self.status == "lost":
            self._note_miss()
        elif self.status == "won" and not self._was_finished:
            self._was_finished = True
            self._note("finished" if self._was_missed else "solved")
        super()._on_verdict()

    def _note_miss(self) -> None:
        self._was_tried = True
        if not (self._was_missed or self._was_finished):
            self._was_missed = True
            self._note("missed")

    def _note(self, outcome: Outcome) -> None:
        before = self._progress.rating
        self._progress.note(self.puzzle, outcome)
        self._rating_change += self._progress.rating - before
