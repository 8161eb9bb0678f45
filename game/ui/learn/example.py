"""A worked example: a line with comments, which the reader may leave to try other moves."""

from game.messages import as_sentence, worded
from game.records.games.history import History
from game.rules import Rules
from game.table import Move, Status, view_of
from game.ui.events import Advanced, Played
from game.ui.learn.puzzle_set import InASet
from game.ui.learn.study import Button, Start, Strip, Study

_STEPS = {"ArrowLeft": -1, "ArrowRight": 1}


class Example(Study):
    kind = "example"

    def __init__(
        self,
        rules: Rules,
        start: Start,
        line: list[Move],
        comments: dict[int, str],
        prompt: str = "",
    ) -> None:
        super().__init__(rules, start, prompt)
        self.line = History(rules, self.history.position, [line]).moves
        self.left_at: int | None = None
        """How many of the line's moves had been made when the reader left it."""
        self._comments = comments
        self._opens_at = 0
        self._lay_line(0)
        self._longest = max([worded("example.off_the_line"), *comments.values()], key=len)
        self.say("")

    @property
    def accepts_moves(self) -> bool:
        return True

    @property
    def writers_words(self) -> list[str]:
        return [self.prompt, *self._comments.values()]

    @property
    def place(self) -> int:
        """How far along the line the reader is."""
        return self.history.cursor if self.left_at is None else self.left_at

    @property
    def strip(self) -> Strip:
        is_on_line = self.left_at is None
        buttons: tuple[Button, ...] = (
            ("steps", "leave-line", "copy") if is_on_line else ("undo", "rejoin-line", "copy")
        )
        return Strip(self.prompt, "", buttons, self._longest, f"{self.place}/{len(self.line)}")

    @property
    def words(self) -> str:
        if self.left_at is not None:
            return worded("example.off_the_line")
        if comment := self._comments.get(self.place):
            return comment
        if self.place == 0:
            return worded("example.start", count=len(self.line))
        before = view_of(self.history.positions[self.place - 1])
        return as_sentence(self.rules.describe(before, self.line[self.place - 1]))

    def open_at(self, place: int) -> None:
        self._opens_at = place
        self.seek(place)

    def seek(self, place: int) -> None:
        """Go to a move of the line, from on it or off it."""
        self.deselect()
        before, was_at = self.view, self.history.cursor
        if self.left_at is not None:
            self._lay_line(self.left_at)
            was_at, self.left_at = -2, None
        self.history.seek(place)
        if self.view != before:
            self._forget_position([])
            is_next = self.place == was_at + 1
            self._report_move(Played(before, [self.line[was_at]], False) if is_next else Advanced())
        self.say("")

    def take_up(self, steps: list[list[Move]]) -> None:
        self.seek(0)
        super().take_up(steps)

    def reset(self) -> None:
        self.seek(self._opens_at)

    def undo(self) -> None:
        if self.left_at is None:
            self.seek(self.place - 1)
        elif self.history.cursor <= self.left_at + 1:
            self.rejoin_line()
        else:
            super().undo()

    def redo(self) -> None:
        if self.left_at is None:
            self.seek(self.place + 1)
        else:
            super().redo()

    def step_by_key(self, key: str) -> bool:
        """Off the line, or with a card in hand, the arrows are needed to make moves."""
        if key not in _STEPS or self.left_at is not None or self.selected is not None:
            return False
        self.seek(self.place + _STEPS[key])
        return True

    def leave_line(self) -> None:
        self.left_at = self.place
        self.deselect()

    def rejoin_line(self) -> None:
        self.seek(self.place)

    def play(self, step: list[Move], *, by_hint: bool = False) -> None:
        if self.left_at is None and step == self.line[self.place :][:1]:
            self.redo()
        else:
            self.leave_line()
            super().play(step, by_hint=by_hint)

    def _lay_line(self, place: int) -> None:
        """Put the line back in the history, from where the reader's own moves replaced it."""
        self.history.seek(place)
        self.history.forget_undone()
        for move in self.line[place:]:
            self.history.play([move])
        self.history.seek(place)


class SolutionExample(Example):
    """An exercise's solution. It plays by itself until the reader does anything."""

    def __init__(
        self, exercise: Study, line: list[Move], comments: dict[int, str], last_words: str = ""
    ) -> None:
        self.exercise = exercise
        opening = worded("example.solution_steps") if comments else worded("example.solution")
        said = {0: opening, len(line): last_words} | comments
        super().__init__(exercise.rules, exercise.history.positions[0], line, said)
        self.deal, self.kind, self.marks = exercise.deal, exercise.kind, exercise.marks
        self.needs_way_out = False
        self.running = not comments  # Comments take longer to read than a step lasts.

    @property
    def status(self) -> Status:
        return "playing"  # Watching is not solving.

    @property
    def writers_words(self) -> list[str]:
        return self.exercise.writers_words

    @property
    def resumed_as(self) -> Study:
        return self.exercise

    @property
    def address(self) -> str | None:
        return self.exercise.address

    @property
    def strip(self) -> Strip:
        own = super().strip
        buttons: tuple[Button, ...] = (
            ("steps", "try-again") if self.left_at is None else own.buttons
        )
        if isinstance(self.exercise, InASet) and self.left_at is None:
            buttons += self.exercise.way_on("next")
        tally = self.exercise.tally(self.history.positions[self.shown_count])
        return self.exercise.strip._replace(tally=tally, buttons=buttons, steps=own.steps)

    def deselect(self) -> None:
        self.running = False
        super().deselect()

    def advance(self) -> None:
        self.redo()
        self.running = self.place < len(self.line)
