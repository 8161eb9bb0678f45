"""What Hint and the solver say about a game, with moves as text."""

from dataclasses import dataclass

from game.advice.hindsight import Blame
from game.advice.solver import Verdict


@dataclass(frozen=True)
class Hint:
    move: str
    why: str
    """One whole sentence, which also says what the move is."""
    chance: float
    """Of winning by making this move and then following Hint, from 0 to 1."""


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    """Either "winnable", "unwinnable" (proved) or "unknown" (out of budget)."""
    line: list[str]
    """Moves that win from here. Empty unless the verdict is winnable."""
    nodes: int


@dataclass(frozen=True)
class Best:
    left: int
    proved: bool
    """No line leaves fewer cards. Otherwise this is only the best found within the budget."""
    line: list[str]


@dataclass(frozen=True)
class Review:
    verdicts: list[Verdict]
    """For the start, and after each move."""
    lost_at: int | None
    """The number, from 1, of the move that is proved to have lost a game that could be won."""
    better: str | None
    """A move in its place that keeps the win, unless only a lone move does."""
    blame: Blame | None
    line_from: int | None
    """After this many moves, the game was last known to be winnable."""
    line: list[str]
    """A win from there."""
