"""Whether the greedy player's game of a deal holds a puzzle, and how hard that is."""

import math
from collections import deque
from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

from game.advice.finish import safe_moves
from game.advice.solver import fewest_left
from game.rules import Rules
from game.table import DRAW, Move, Position, is_all_seen, view_of
from game.work import completed
from tools.puzzles.players import careless, choices, greedy_game, hasty, share_solved

BUDGET = 5_000
"""Nodes in which the solver must prove a goal, so that the page can judge a move at once."""
MOST_COVERED = 14
"""Cards in the stock and the waste, all of which the page has to show."""
MOST_MOVES = 34
OWN_MOVES = range(2, 15)
"""How many moves of the solution are the player's own, and not safe ones."""
LEAST_GAIN = 4
"""Cards that the solution scores."""
MOST_CARELESS = 0.5
MOST_HASTY = 0.75
"""For a puzzle whose only wrong move is to turn the stock."""
CARELESS_TRIES = 200
HASTY_TRIES = 32

_MOST_POSITIONS = 2_000


class Find(NamedTuple):
    deal: int
    position: Position
    goal: int
    line: list[Move]
    careless: float
    """The share of careless tries that reach the goal."""
    hasty: float
    """The same for tries that look one move ahead."""
    traps: int
    """How often on the way moving another card would put the goal out of reach."""
    stumps_greedy: bool

    @property
    def difficulty(self) -> int:
        """An estimate, since no player's results come back to us."""
        by_luck = -70 * math.log2(max(self.careless, 1 / CARELESS_TRIES))
        by_haste = -120 * math.log2(max(self.hasty, 1 / HASTY_TRIES))
        return round(400 + by_luck + by_haste + 50 * self.traps + 150 * self.stumps_greedy)


def find_in(rules: Rules, deal: int) -> Find | None:
    """At most one for a deal, so that no two puzzles share an ending."""
    game = greedy_game(rules, rules.start(deal))
    starts = (position for position in game if _could_start(rules, position))
    finds = (_as_puzzle(rules, deal, start, rules.cards_left(game[-1])) for start in starts)
    return next(filter(None, finds), None)


def _could_start(rules: Rules, position: Position) -> bool:
    """Nothing is hidden, little is covered, and there is a choice to make."""
    return (
        len(position.stock + position.waste) <= MOST_COVERED
        and is_all_seen(view_of(position))
        and rules.safe_move(view_of(position)) is None
        and len(choices(rules, position)) > 1
    )


def _as_puzzle(rules: Rules, deal: int, start: Position, greedy_left: int) -> Find | None:
    """The cheap tests come first, since nearly every position fails one."""
    if greedy_left == 0 and _is_too_long(rules, start, 0):
        return None
    goal, proved, _ = completed(fewest_left(rules, start, BUDGET))
    gain = rules.cards_left(start) - goal
    if not proved or gain < LEAST_GAIN or _is_too_long(rules, start, goal):
        return None
    solved_in = partial(share_solved, careless, rules, start, goal, seed=deal)
    if solved_in(tries=4) == 1 or solved_in(tries=20) > 0.7:
        return None
    steps = _shortest_way(rules, start, goal)
    line = [move for step in steps for move in step]
    if len(steps) not in OWN_MOVES or len(line) > MOST_MOVES:
        return None
    wrong = _wrong_moves(rules, start, steps, goal)
    # Turning the stock too soon buries a card of the waste, but it seldom tempts anybody.
    traps = sum(bool(moves - {DRAW}) for moves in wrong)
    if not (traps or (start.waste and any(wrong))):
        return None
    in_haste = share_solved(hasty, rules, start, goal, HASTY_TRIES, deal)
    share = solved_in(tries=CARELESS_TRIES)
    if share > MOST_CARELESS or (not traps and in_haste > MOST_HASTY):
        return None
    return Find(deal, start, goal, line, share, in_haste, traps, stumps_greedy=greedy_left > goal)


def _is_too_long(rules: Rules, start: Position, goal: int) -> bool:
    """It takes a move to score each card, one to turn each, and a few to make room."""
    return rules.cards_left(start) - goal + len(start.stock) + 3 > MOST_MOVES


def _shortest_way(rules: Rules, start: Position, goal: int) -> list[list[Move]]:
    """Steps, each a choice with the safe moves after it. Empty if the search grows too wide."""
    queue: deque[tuple[Position, list[list[Move]]]] = deque([(start, [])])
    met: set[Hashable] = {rules.search_key(start)}
    while queue and len(met) < _MOST_POSITIONS:
        position, steps = queue.popleft()
        if rules.cards_left(position) == goal:
            return steps
        for move in choices(rules, position) if len(steps) < OWN_MOVES[-1] else ():
            step = [move, *safe_moves(rules, rules.apply(position, move))]
            after = rules.after(position, step)
            if (key := rules.search_key(after)) not in met:
                met.add(key)
                queue.append((after, [*steps, step]))
    return []


def _wrong_moves(
    rules: Rules, position: Position, steps: list[list[Move]], goal: int
) -> list[set[Move]]:
    """At each step, the moves that would put the goal out of reach."""
    wrong = []
    for step in steps:
        reached = {move: rules.apply(position, move) for move in choices(rules, position)}
        best = {move: completed(fewest_left(rules, reached[move], BUDGET)) for move in reached}
        wrong.append({move for move in best if best[move].left > goal and move != step[0]})
        position = rules.after(position, step)
    return wrong
