"""A task's solution, the moves that would spoil it, and the habit behind them."""

from collections import Counter
from typing import NamedTuple

from game.advice.coach.wrong_moves import explain_wrong_move
from game.advice.goals import NEARBY, way_to
from game.habits import Habit
from game.table import DRAW, Move, Position, view_of
from game.work import completed
from tools.puzzles.players import Option, Task, option_of, options

MOST_MOVES = 15
_MOST_EXPLAINED = 4


class Trap(NamedTuple):
    made: int
    """How many moves of the solution come before it."""
    before: Position
    option: Option


def solution_of(task: Task) -> list[Move]:
    """Empty if it is too long, or rests on what the player of a real game would not know."""
    rules, position, goal = task
    view: Position = view_of(position)
    line: list[Move] = []
    while not goal.is_reached(rules, position):
        way = completed(way_to(rules, view, goal, NEARBY))
        step = option_of(rules, position, goal, way.line[0]).step if way.line else []
        if not step or len(line + step) > MOST_MOVES:
            return []
        if step[0] == DRAW and rules.deals_on_columns and options(rules, position, goal)[1:]:
            return []  # To deal with a gap unused is right only for one who has seen the stock.
        if rules.cards_left(rules.apply(position, step[0])) > rules.cards_left(position):
            return []  # To take a card back is seldom good play, whatever the goal.
        for move in step:
            if move not in rules.legal_moves(view) or move not in rules.legal_moves(position):
                return []
            position, view = rules.apply(position, move), rules.apply(view, move)
        line += step
    return line


def traps_along(task: Task, line: list[Move]) -> list[Trap]:
    rules, position, goal = task
    traps = []
    for made, move in enumerate(line):
        for option in [] if rules.safe_move(view_of(position)) else options(rules, position, goal):
            if option.step[0] != move and _is_lost(task, option.after):
                traps.append(Trap(made, position, option))
        position = rules.apply(position, move)
    return traps


def _is_lost(task: Task, position: Position) -> bool:
    if task.goal.is_reached(task.rules, position):
        return False
    return completed(way_to(task.rules, position, task.goal, 5_000)).verdict == "unwinnable"


def theme_and_key(task: Task, line: list[Move], traps: list[Trap]) -> tuple[Habit | None, int]:
    """From the most tempting traps: those that gain something, and last those that turn."""
    keys: dict[Habit, int] = {}
    themes: Counter[Habit] = Counter()
    tempting = [trap for trap in traps if trap.option.step[0] != DRAW] or traps
    tempting = sorted(tempting, key=lambda trap: not trap.option.gains)[:_MOST_EXPLAINED]
    for made, before, option in tempting:
        work = explain_wrong_move(
            task.rules, view_of(before), task.goal, line[made:], option.step[0]
        )
        if theme := completed(work).theme:
            themes[theme] += 1
            keys.setdefault(theme, made)
    commonest = next(((theme, keys[theme]) for theme, _ in themes.most_common(1)), None)
    return commonest or (None, tempting[0].made if tempting else 0)
