"""A puzzle: an exercise whose first try moves the player's rating."""

from game.advice.finish import safe_moves
from game.advice.goals import up_to_goal
from game.messages import worded
from game.notation import parse_moves
from game.puzzles import Puzzle
from game.records.practice.puzzle_progress import Outcome
from game.records.record import Record
from game.rules import RULE_SETS
from game.table import Move
from game.ui import words
from game.ui.learn.example import SolutionExample
from game.ui.learn.exercise import Exercise
from game.ui.learn.study import Button, Strip


class PuzzleExercise(Exercise):
    kind = "puzzle"
    needs_way_out = False

    def __init__(self, record: Record, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._progress = record.puzzles[puzzle.game]
        self._is_todays = puzzle.day == record.system.today()
        self._rating_change = 0
        self._was_missed = self._progress.is_fresh_in_mind(puzzle)
        self._was_finished = False
        rules = RULE_SETS[puzzle.game]
        super().__init__(rules, puzzle.position, puzzle.goal, parse_moves(puzzle.line))

    @property
    def accepts_moves(self) -> bool:
        return self.status == "playing"

    @property
    def address(self) -> str:
        which = "today" if self._is_todays else self.puzzle.day or self.puzzle.id
        return f"?game={self.puzzle.game}&puzzle={which}"

    @property
    def strip(self) -> Strip:
        buttons: tuple[Button, ...] = ("hint", "solution", "skip", "copy")
        if self.status == "won":
            buttons = ("reset", "next", "copy")
        elif self.status == "lost":
            buttons = ("take-back", "solution", "skip")
        elif self._finishing_moves():
            buttons = ("finish", "copy")
        return Strip(
            self.task,
            words.left(self.shown_left),
            buttons,
            worded("puzzle.wrong"),
            caption=self._caption,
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
        if not (self._was_missed or self._was_finished):
            self._was_missed = True
            self._note("missed")

    def _note(self, outcome: Outcome) -> None:
        before = self._progress.rating
        self._progress.note(self.puzzle, outcome)
        self._rating_change += self._progress.rating - before
