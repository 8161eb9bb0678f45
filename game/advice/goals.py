"""The solver, asked about a goal: a number of cards to leave, where zero is a win."""

from typing import NamedTuple

from game.advice.engines import solver_for
from game.advice.search.effort import Effort, Verdict
from game.advice.search.lines import tidied
from game.rules import Rules
from game.table import Move, Position
from game.work import Work


class Way(NamedTuple):
    verdict: Verdict
    """Here "winnable" means that the goal can be reached."""
    line: list[Move]
    """Its last move reaches the goal."""


def is_reached(rules: Rules, position: Position, goal: int) -> bool:
    return rules.cards_left(position) <= goal if goal else rules.is_won(position)


def up_to_goal(rules: Rules, position: Position, line: list[Move], goal: int) -> list[Move] | None:
    """As many of the moves as the goal needs. None if one is illegal, or they fall short."""
    for count, move in enumerate(line):
        if is_reached(rules, position, goal):
            return line[:count]
        if move not in rules.legal_moves(position):
            return None
        position = rules.apply(position, move)
    return line if is_reached(rules, position, goal) else None


def way_to(rules: Rules, position: Position, goal: int, budget: int) -> Work[Way]:
    """Its line has a lone move only if none was found without."""
    way = yield from _search(rules, position, goal, budget, lone_moves=False)
    if way.verdict != "winnable" and rules.lone_moves_matter and position.stock:
        return (yield from _search(rules, position, goal, budget, lone_moves=True))
    return way


def _search(
    rules: Rules, position: Position, goal: int, budget: int, *, lone_moves: bool
) -> Work[Way]:
    effort = Effort(budget, to_beat=goal + 1)
    effort.rule_out(goal)  # So the first line that is good enough ends the search.
    to_come = yield from solver_for(rules, lone_moves=lone_moves)(position, effort)
    if not effort.has_line:
        return Way(effort.verdict, [])
    line = yield from tidied(rules, position, (yield from to_come), effort.to_beat)
    return Way("winnable", up_to_goal(rules, position, line, goal) or line)
