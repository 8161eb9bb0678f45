"""A puzzle: an exercise whose first try moves the player's rating."""

from collections.abc import Callable

from game.advice.coach import Explanation
from game.advice.coach.wrong_moves import explain_wrong_move
from game.advice.goals import routine_moves, way_to
from game.messages import worded
from game.notation import parse_moves
from game.puzzles import Puzzle
from game.records.practice.puzzle_progress import Outcome
from game.records.record import Record
from game.rules import RULE_SETS, Rules
from game.table import Move, Position, view_of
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
        start, line = puzzle.start, parse_moves(puzzle.line)
        self._key = view_of(rules.after(start, line[: puzzle.key_move])), line[puzzle.key_move]
        self._is_key_last = puzzle.key_move == len(line) - 1  # Then the work was in reaching it.
        self._laid_out = _piles_to_lay_out(rules, start)
        self._note_on_rules = ""
        super().__init__(rules, start, puzzle.goal, line)

    def stand_in_for(self, asked: Rules) -> None:
        """Say so, if the player came from a rule set that has no puzzles of its own."""
        if asked is not self.rules:
            self._note_on_rules = worded(
                "puzzle.borrowed", asked=asked.title, game=self.rules.title
            )
            self.say("")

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
        return Strip(
            self.task,
            self.tally(self.history.positions[self.shown_count]),
            buttons,
            worded("puzzle.finished", idea=self._idea(with_key=True)),
            caption=self.placed(self._caption),
            rating_change=self._rating_change,
            laid_out=self._laid_out,
        )

    @property
    def words(self) -> str:
        if self.status == "won":
            idea = self._idea(with_key=self._key[1] in self.history.moves)
            return worded("puzzle.finished" if self._was_missed else "puzzle.solved", idea=idea)
        if self.status == "lost":
            return worded("puzzle.wrong")
        if self.history.cursor:
            return super().words
        return self._note_on_rules or worded("puzzle.your_move")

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
        """Whatever it could play has been played."""

    def give_own_hint(self) -> bool:
        if self.status == "lost":
            self.take_back()
        self._note_miss()
        return super().give_own_hint()

    def solution(self) -> SolutionExample | None:
        self._note_miss()
        return SolutionExample(self, self._solution, {}, self._idea(with_key=True))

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
                view = view_of(before)
                show(
                    (yield from explain_wrong_move(self.rules, view, self.goal, solution, step[0]))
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

    def _idea(self, *, with_key: bool) -> str:
        theme = self.puzzle.theme
        skill = worded(f"habit_skill.{theme}") if theme else worded("puzzle.planning")
        if not with_key or self._is_key_last:
            return worded("puzzle.idea", skill=skill)
        move = self.rules.describe(*self._key, "to_do")
        return worded("puzzle.idea_with_key", skill=skill, move=move)

    def _automatic_moves(self, after: Move) -> list[Move]:
        position = self.rules.apply(self.history.position, after)
        is_taken_back = self.rules.cards_left(position) > self.history.cards_left
        return [] if is_taken_back else list(routine_moves(self.rules, position, self.goal))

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


def _piles_to_lay_out(rules: Rules, start: Position) -> tuple[str, ...]:
    """Those that hide a card, or will."""
    talon = ("stock", "waste") if start.stock or start.waste else ()
    reserve = ("reserve",) if start.reserve[1:] else ()
    return tuple(pile for pile in talon + reserve if pile in rules.piles)
