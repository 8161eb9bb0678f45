"""What a second try and a mistake among the puzzles share: the coach answers a move first."""

from typing import TYPE_CHECKING

from game.table import Move
from game.ui.session import Session
from game.work import Work

if TYPE_CHECKING:
    from game.advice.coach import Answer


class Retry(Session):
    faulted: Move
    """The move that was made the first time."""

    def _answer_to(self, move: Move) -> "Work[Answer]":
        """A wrong or idle move is refused, so the choice is still on the table."""
        from game.advice.coach import answer_to

        answer = yield from answer_to(self.rules, self.view, move, self.faulted)
        if answer.kind in ("wrong", "idle"):
            self._refuse(self._slot_of(move), answer.words)
        return answer
