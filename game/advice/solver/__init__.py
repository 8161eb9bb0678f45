"""The solver. It is given a position, not a view: it knows every card."""

from typing import Literal, NamedTuple, TypeAlias

from game.advice.search import Search
from game.advice.solver.aces_up import AcesUpSearch
from game.advice.solver.alternating import Alternating
from game.advice.solver.effort import Effort, Progress
from game.advice.solver.frontier import explore
from game.advice.solver.in_suit import InSuit
from game.advice.solver.lines import tidied
from game.advice.solver.steps import line_of
from game.rules import Rules
from game.rules.aces_up import AcesUp
from game.rules.canfield import Canfield
from game.table import Move, Position

__all__ = ["DEFAULT_BUDGET", "Best", "Progress", "Solution", "Verdict", "fewest_left", "solve"]

DEFAULT_BUDGET = 100_000
"""Nodes: a few seconds in a browser."""

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]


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
) -> Search[Solution]:
    """Whether a position can be won. Lone moves make a difference only in Aces Up."""
    effort = Effort(budget, rules.cards_left(position), wins_only=True, progress=progress)
    proved, line = yield from _search(rules, position, effort, lone_moves)
    if effort.bar == 0:
        return Solution("winnable", line, effort.nodes)
    return Solution("unwinnable" if proved else "unknown", [], effort.nodes)


def fewest_left(
    rules: Rules,
    position: Position,
    budget: int = DEFAULT_BUDGET,
    *,
    lone_moves: bool = True,
    progress: Progress | None = None,
) -> Search[Best]:
    """The best score that can be reached from a position."""
    effort = Effort(budget, rules.cards_left(position), wins_only=False, progress=progress)
    proved, line = yield from _search(rules, position, effort, lone_moves)
    return Best(effort.left, proved, line)


def _search(
    rules: Rules, position: Position, effort: Effort, lone_moves: bool
) -> Search[tuple[bool, list[Move]]]:
    """Whether the search was conclusive, and the line that the effort recorded, if any."""
    if isinstance(rules, AcesUp):
        search = AcesUpSearch(rules, position, effort, lone_moves=lone_moves)
        proved = yield from search.run()
        spelling = search.line()
    else:
        assert isinstance(rules, Canfield)
        model = InSuit(rules, position) if rules.spec.in_suit else Alternating(rules, position)
        proved = yield from explore(model, effort)
        spelling = line_of(rules, position, effort.trail, model.bits)
    if effort.bar != effort.left:
        return proved, []
    line = yield from spelling
    return proved, (yield from tidied(rules, position, line, effort.left))
