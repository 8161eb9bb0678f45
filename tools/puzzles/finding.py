"""Whether the greedy player's game of a deal holds a puzzle, and how hard that is."""

import math
from random import Random

from game.notation import format_moves
from game.puzzles import Puzzle
from game.rules import Rules
from game.rules.positions import format_position
from game.table import DRAW
from tools.puzzles.players import Task, careless, greedy, greedy_game, hasty, share_solved
from tools.puzzles.setting import is_small, tasks_from
from tools.puzzles.traps import solution_of, theme_and_key, traps_along

MOST_CARELESS = 1 / 3
MOST_HASTY = 0.6
_FEWEST_MOVES = 3
_TRIES = 24


def find_in(rules: Rules, deal: int) -> Puzzle | None:
    """At most one for a deal, so that no two puzzles share a table. It has no number yet."""
    chance, game = Random(deal), greedy_game(rules, rules.start(deal))
    tables = list({position.columns: position for position in game}.values())
    chance.shuffle(tables)
    tasks = (task for position in tables for task in tasks_from(rules, position, chance))
    return next(filter(None, (as_puzzle(task, deal) for task in tasks)), None)


def as_puzzle(task: Task, deal: int) -> Puzzle | None:
    """The cheap tests come first, since nearly every task fails one."""
    if share_solved(hasty, task, 2, deal) == 1 or not is_small(task):
        return None
    if (
        len(line := solution_of(task)) < _FEWEST_MOVES
        or share_solved(careless, task, 4, deal) > 0.5
    ):
        return None
    by_luck, in_haste = (share_solved(player, task, _TRIES, deal) for player in (careless, hasty))
    if by_luck > MOST_CARELESS or in_haste > MOST_HASTY:
        return None
    traps = traps_along(task, line)
    # Turning the stock too soon buries a card of the waste, but it seldom tempts anybody.
    hard_steps = len({trap.made for trap in traps if trap.option.step[0] != DRAW})
    theme, key_move = theme_and_key(task, line, traps) if hard_steps else (None, 0)
    if theme is None:
        return None
    # An estimate, since no player's results come back to us.
    difficulty = 300 + 50 * hard_steps + 15 * len(line) + 150 * (not greedy(task, Random()))
    difficulty -= round(60 * _log_of(by_luck) + 90 * _log_of(in_haste))
    position, moves = format_position(task.rules, task.start), format_moves(line)
    return Puzzle(task.rules.id, 0, deal, task.goal, difficulty, position, moves, theme, key_move)


def _log_of(share: float) -> float:
    return math.log2(max(share, 1 / _TRIES))
