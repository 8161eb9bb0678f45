"""The players that make and try the puzzles. None of them is Hint, so a new Hint changes none."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, TypeAlias

from game.advice.engines import greedy_for
from game.advice.goals import routine_moves
from game.puzzles import Puzzle
from game.rules import RULE_SETS, Rules
from game.rules.goals import WIN, Goal
from game.table import DRAW, Move, Position, face_down_in_columns, view_of

_MOST_CHOICES = 40
"""A player who has wandered for so long would give up."""


class Task(NamedTuple):
    rules: Rules
    start: Position
    goal: Goal


def task_of(puzzle: Puzzle) -> Task:
    return Task(RULE_SETS[puzzle.game], puzzle.start, puzzle.goal)


Player: TypeAlias = Callable[[Task, Random], bool]
"""Plays it out, and says whether the goal was reached."""


class Option(NamedTuple):
    step: list[Move]
    """A move, and the routine ones after it."""
    after: Position
    key: Hashable
    gains: bool
    """The move itself scores or turns up a card."""


def greedy_game(rules: Rules, position: Position, goal: Goal = WIN) -> list[Position]:
    """Every position from this one to the goal or the end."""
    plan, positions = greedy_for(rules), [position]
    while not goal.is_reached(rules, position):
        # Elsewhere the player finds the dead end itself, and more quickly.
        if rules.table.plays_out and rules.status(position) != "playing":
            break
        if not (moves := plan(view_of(position))):
            break
        positions.append(position := rules.apply(position, moves[0]))
    return positions


def greedy(task: Task, _chance: Random) -> bool:
    """The player that the odds compare Hint with. It plays for the score, whatever the goal."""
    return task.goal.is_reached(task.rules, greedy_game(*task)[-1])


def careless(task: Task, chance: Random) -> bool:
    """Scores or turns a card up when it can, else makes any move, and only then uses the stock."""
    return _played_out(task, chance, lambda option: (option.step[0] == DRAW, not option.gains))


def hasty(task: Task, chance: Random) -> bool:
    """Like the careless player, but it looks one move ahead, and keeps the goal in mind."""

    def cost(option: Option) -> tuple[int, bool, int, bool]:
        to_go, left = task.goal.to_go(task.rules, option.after), task.rules.cards_left(option.after)
        return to_go, option.step[0] == DRAW, left, not option.gains

    return _played_out(task, chance, cost)


def _played_out(task: Task, chance: Random, cost: Callable[[Option], Any]) -> bool:
    rules, position, goal = task
    met = {rules.search_key(position)}
    while not goal.is_reached(rules, position):
        fresh = [each for each in options(rules, position, goal) if each.key not in met]
        if not fresh or len(met) > _MOST_CHOICES:
            return False
        chance.shuffle(fresh)
        _, position, key, _ = min(fresh, key=cost)
        met.add(key)
    return True


@lru_cache(maxsize=5_000)  # Tries at one puzzle meet the same positions again and again.
def options(rules: Rules, position: Position, goal: Goal) -> list[Option]:
    """The legal moves, but for lone moves and taking a card back, which seldom tempt anybody."""
    found = []
    for move in rules.legal_moves(position):
        is_back = move != DRAW and rules.origin(position, move).pile in rules.foundations
        if not (is_back or rules.is_lone(position, move)):
            found.append(option_of(rules, position, goal, move))
    return found


def option_of(rules: Rules, position: Position, goal: Goal, move: Move) -> Option:
    moved = rules.apply(position, move)
    scores = rules.cards_left(moved) < rules.cards_left(position)
    turns_up = face_down_in_columns(moved) < face_down_in_columns(position)
    routine = list(routine_moves(rules, moved, goal))
    after = rules.after(moved, routine)
    return Option([move, *routine], after, rules.search_key(after), scores or turns_up)


def share_solved(player: Player, task: Task, tries: int, seed: int) -> float:
    chance = Random(seed)
    return sum(player(task, chance) for _ in range(tries)) / tries
