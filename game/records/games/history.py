"""The moves of one game, with a cursor for undo and redo."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.errors import InputError
from game.messages import worded
from game.notation import format_move
from game.rules import Rules
from game.table import Move, Position, Status


class IllegalMoveError(InputError):
    """A well-formed move that the rules refuse."""

    def __init__(self, number: int, move: Move, reason: str) -> None:
        super().__init__(
            worded("notation.illegal", number=number, move=format_move(move), reason=reason)
        )


class History:
    """A step is what one undo reverses: a move, or all the moves of an auto-finish."""

    def __init__(self, rules: Rules, start: Position, steps: Iterable[Sequence[Move]] = ()) -> None:
        self.rules = rules
        self.positions = [start]
        self._moves: list[Move] = []
        self._step_ends = [0]
        self._status: tuple[Position, Status] | None = None
        self.cursor = 0
        """How many steps are played; the rest can be redone."""
        for step in steps:
            self.play(step)

    @property
    def move_count(self) -> int:
        return self._step_ends[self.cursor]

    @property
    def moves(self) -> list[Move]:
        return self._moves[: self.move_count]

    @property
    def line(self) -> list[Move]:
        """Every move, the undone ones too."""
        return self._moves[:]

    @property
    def steps(self) -> list[list[Move]]:
        """Every step, the undone ones too."""
        return [self._moves[start:end] for start, end in pairwise(self._step_ends)]

    @property
    def stops(self) -> list[Position]:
        """The position at each value of the cursor, up to the present one."""
        return [self.positions[end] for end in self._step_ends[: self.cursor + 1]]

    @property
    def step_count(self) -> int:
        return len(self._step_ends) - 1

    @property
    def position(self) -> Position:
        return self.positions[self.move_count]

    @property
    def status(self) -> Status:
        # Finding a dead end takes a search, so the last answer is kept.
        if self._status is None or self._status[0] is not self.position:
            self._status = (self.position, self.rules.status(self.position))
        return self._status[1]

    @property
    def cards_left(self) -> int:
        return self.rules.cards_left(self.position)

    def play(self, step: Sequence[Move]) -> None:
        """Play the moves as one step, or raise IllegalMoveError and play none."""
        played = self.move_count
        reached, moves = [self.position], []
        for number, move in enumerate(step, played + 1):
            legal = self.rules.legal(reached[-1], move)
            if legal is None:
                raise IllegalMoveError(number, move, self.rules.refusal(reached[-1], move))
            moves.append(legal)
            reached.append(self.rules.apply(reached[-1], legal))
        self.positions[played:] = reached
        self._moves[played:] = moves
        self.cursor += 1
        self._step_ends[self.cursor :] = [len(self._moves)]

    def forget_undone(self) -> None:
        played = self.move_count
        del self.positions[played + 1 :], self._moves[played:], self._step_ends[self.cursor + 1 :]

    def move_by_move(self, count: int) -> "History":
        """A copy of the first moves, with a step for each. Nothing needs checking again."""
        copy = History(self.rules, self.positions[0])
        copy.positions, copy._moves = self.positions[: count + 1], self._moves[:count]
        copy._step_ends, copy.cursor = list(range(count + 1)), count
        return copy

    def moves_since(self, cursor: int) -> list[Move]:
        return self._moves[self._step_ends[cursor] : self.move_count]

    def seek(self, cursor: int) -> bool:
        """Undo or redo as near to a step as there is, and say whether anything changed."""
        before, self.cursor = self.cursor, max(0, min(cursor, self.step_count))
        return self.cursor != before
