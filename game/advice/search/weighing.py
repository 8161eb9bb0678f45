"""What Hint and the coach ask of an engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TypeAlias

from game.advice.search.outlook import Outlook
from game.table import Move, View
from game.work import Work


class Weighing(ABC):
    """An engine's thoughts on one view, in a game that is not over. It keeps what it finds."""

    is_quick = True
    """Whether outlooks cost so little that every hint can give figures."""

    @abstractmethod
    def evident(self) -> Work[list[Move]]:
        """The moves that cannot hurt, and so need no weighing."""

    @abstractmethod
    def ranked(self) -> Work[list[Move]]:
        """Where no move is evident, those worth considering, best first."""

    @abstractmethod
    def outlook(self, move: Move) -> Work[Outlook]:
        """For any legal move, if Hint plays on from there."""

    @abstractmethod
    def is_idle(self, move: Move) -> bool:
        """Whether a move decides nothing: it is evident, or leaves every way on as it was."""

    @abstractmethod
    def line(self, move: Move) -> Work[list[Move]]:
        """Any legal move, and then what the engine would play while no new card matters."""

    def bears_out(self, better: Move, worse: Move) -> Work[bool]:
        """A second look, before a move is faulted, for an engine whose outlooks are rough."""
        yield
        return True

    def hints(self) -> Work[list[Move]]:
        return (yield from self.evident()) or (yield from self.ranked())


Player: TypeAlias = Callable[[View], Weighing]
