"""What Hint and the coach ask of an engine, and the wording that the engines share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import TypeAlias

from game.advice.search.outlook import Outlook
from game.messages import in_words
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
    def reasons(self, move: Move, other: Move | None) -> Work[Iterable[str]]:
        """What one of Hint's moves gains over any other, best reason first. The last is short."""

    def hints(self) -> Work[list[Move]]:
        return (yield from self.evident()) or (yield from self.ranked())

    def best_outlook(self) -> Work[Outlook]:
        return (yield from self.outlook((yield from self.hints())[0]))


Player: TypeAlias = Callable[[View], Weighing]


def off_reserve(view: View) -> str:
    """What playing the reserve's card does."""
    return "it turns up the next reserve card" if view.reserve[1:] else "it empties the reserve"


def why_safe(view: View, move: Move) -> str:
    if view.reserve[-1:] == (move.card,):
        return off_reserve(view)
    return "no other card needs it to build on"


def spelled(count: int, noun: str) -> str:
    """As in "one card" and "three cards"."""
    return f"{in_words(count)} {noun}{'' if count == 1 else 's'}"
