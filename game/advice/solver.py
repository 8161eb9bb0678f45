"""The solver. It is given a position, not a view: it knows every card."""

from typing import NamedTuple

from game.advice.engines import solver_for
from game.advice.search.effort import Effort, LineToCome, Progress, Verdict
from game.advice.search.lines import tidied
from game.rules import Rules
from game.table import Move, Position
from game.work import Work

__all__ = [
    "DEFAULT_BUDGET",
    "Best",
    "Progress",
    "Solution",
    "Verdict",
    "fewest_left",
    "judge",
    "solve",
]

DEFAULT_BUDGET = 100_000
"""Nodes: a few seconds in a browser."""


class Solution(NamedTuple):
    verdict: Verdict
    line: list[Move]
    """Moves that win. Empty unless the verdict is winnable."""
    nodes: int


class Best(NamedTuple):
    left: int
    proved: bool
    """No line leaves fewer cards. Otherwise this is only the best found within the budget."""
    line: list[Move]


def solve(
    rules: Rules,
    position: Position,
    budget: int = DEFAULT_BUDGET,
    *,
    lone_moves: bool = True,
    progress: Progress | None = None,
) -> Work[Solution]:
    """Whether a position can be won. Lone moves make a difference only in Aces Up."""
    effort = Effort(budget, 1, progress)
    to_come = yield from solver_for(rules, lone_moves=lone_moves)(position, effort)
    line = yield from _checked(rules, position, effort, to_come)
    return Solution(effort.verdict, line, effort.nodes)


def judge(rules: Rules, position: Position, budget: int = DEFAULT_BUDGET) -> Work[Verdict]:
    """The verdict of `solve`, without the cost of a line."""
    effort = Effort(budget, 1)
    yield from solver_for(rules)(position, effort)
    return effort.verdict


def fewest_left(
    rules: Rules,
    position: Position,
    budget: int = DEFAULT_BUDGET,
    *,
    lone_moves: bool = True,
    progress: Progress | None = None,
) -> Work[Best]:
    """The best score that can be reached from a position."""
    left = rules.cards_left(position)
    effort = Effort(budget, left + 1, progress)
    to_come = yield from solver_for(rules, lone_moves=lone_moves)(position, effort)
    line = yield from _checked(rules, position, effort, to_come)
    return Best(min(left, effort.to_beat), effort.is_proved, line)


def _checked(
    rules: Rules, position: Position, effort: Effort, to_come: LineToCome
) -> Work[list[Move]]:
    if not effort.has_line:
        return []
    line = yield from to_come
    return (yield from tidied(rules, position, line, effort.to_beat))
