"""The players that make and try the puzzles. None of them is Hint, so a new Hint changes none."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, TypeAlias

from game.advice.engines import greedy_for
from game.advice.finish import safe_moves
from game.rules import Rules
from game.table import DRAW, Move, Position, view_of

Player: TypeAlias = Callable[[Rules, Position, Random], int]
"""Plays a position out, and returns the cards left."""


class _Option(NamedTuple):
    move: Move
    after: Position
    key: Hashable


def greedy_game(rules: Rules, position: Position) -> list[Position]:
    """Every position from this one to the end."""
    plan, positions = greedy_for(rules), [position]
    while rules.status(positions[-1]) == "playing":
        positions.append(rules.apply(positions[-1], plan(view_of(positions[-1]))[0]))
    return positions


def choices(rules: Rules, position: Position) -> list[Move]:
    """The legal moves, without those that can gain nothing: lone moves, and taking a card back."""
    return [
        move
        for move in rules.legal_moves(position)
        if not rules.is_lone(position, move)
        and not any(pile[-1:] == (move.card,) for pile in position.foundations)
    ]


def careless(rules: Rules, position: Position, chance: Random) -> int:
    """Scores when it can, else makes any move to a new position, and only then uses the stock."""
    return _played_out(rules, position, chance, lambda option: option.move == DRAW)


def hasty(rules: Rules, position: Position, chance: Random) -> int:
    """Like the careless player, but it looks one move ahead, and takes what scores most at once."""

    def cost(option: _Option) -> tuple[bool, int]:
        after = rules.after(option.after, safe_moves(rules, option.after))
        return option.move == DRAW, rules.cards_left(after)

    return _played_out(rules, position, chance, cost)


def _played_out(
    rules: Rules, position: Position, chance: Random, cost: Callable[[_Option], Any]
) -> int:
    met = {rules.search_key(position)}
    while True:
        options = _options(rules, position)[:]
        chance.shuffle(options)
        options = [option for option in options if option.key not in met]
        if not options:
            return rules.cards_left(position)
        _, position, key = min(options, key=cost)
        met.add(key)


@lru_cache(maxsize=5_000)  # Tries at one puzzle meet the same positions again and again.
def _options(rules: Rules, position: Position) -> list[_Option]:
    safe = rules.safe_move(view_of(position))
    moves = [safe] if safe else choices(rules, position)
    reached = {move: rules.apply(position, move) for move in moves}
    return [_Option(move, after, rules.search_key(after)) for move, after in reached.items()]


def share_solved(
    player: Player, rules: Rules, position: Position, goal: int, tries: int, seed: int
) -> float:
    chance = Random(seed)
    return sum(player(rules, position, chance) <= goal for _ in range(tries)) / tries
