"""A way to a goal. A short one is looked for first, and only then is the solver asked."""

from collections.abc import Iterator
from typing import NamedTuple

from game.advice.engines import solver_for
from game.advice.search.effort import Effort, Verdict
from game.advice.search.lines import tidied
from game.rules import Rules
from game.rules.goals import WIN, Goal
from game.table import DRAW, Move, Position, view_of
from game.work import Work

NEARBY = 1_500
"""States. No puzzle has more before its goal, apart from those that the solver judges."""


class Way(NamedTuple):
    verdict: Verdict
    """Here "winnable" means that the goal can be reached."""
    line: list[Move]
    """Its last move reaches the goal."""


def way_to(rules: Rules, position: Position, goal: Goal, budget: int) -> Work[Way]:
    """It needs an unseen card or a lone move only if no way was found without."""
    from game.advice.general.nearby import nearest  # A guided game starts before it has come.

    if goal != WIN:
        found = yield from nearest(rules, view_of(position), goal, NEARBY)
        if not found.is_reached and goal.measure != "left":
            most = max(NEARBY, budget // 10)
            found = yield from nearest(rules, position, goal, most, lone_moves=True)
        if found.is_reached:
            return Way("winnable", found.line)
        if goal.measure != "left":
            return Way("unwinnable" if found.is_proved else "unknown", [])
    way = yield from _solved(rules, position, goal, budget, lone_moves=False)
    if way.verdict != "winnable" and rules.lone_moves_matter and position.stock:
        return (yield from _solved(rules, position, goal, budget, lone_moves=True))
    return way


def _solved(
    rules: Rules, position: Position, goal: Goal, budget: int, *, lone_moves: bool
) -> Work[Way]:
    effort = Effort(budget, to_beat=goal.most + 1)
    effort.rule_out(goal.most)  # So the first line that is good enough ends the search.
    to_come = yield from solver_for(rules, lone_moves=lone_moves)(position, effort)
    if not effort.has_line:
        return Way(effort.verdict, [])
    line = yield from tidied(rules, position, (yield from to_come), effort.to_beat)
    return Way("winnable", goal.up_to(rules, position, line) or line)


def routine_moves(rules: Rules, position: Position, goal: Goal) -> Iterator[Move]:
    """Those that a puzzle makes for the player: safe moves, and turns when nothing else moves."""
    while not goal.is_reached(rules, position):
        move = rules.safe_move(view_of(position))
        if move is None and not (position.stock and rules.legal_moves(position) == [DRAW]):
            return
        yield move or DRAW
        position = rules.apply(position, move or DRAW)
