"""A search of the real positions, with every card known.

The greedy player's game is tried first, whatever the budget. After that, the only shortcuts are
those that the rules vouch for: their safe moves, and their word that two positions are alike.
"""

from collections.abc import Hashable

from game.advice.greedy import Greedy
from game.advice.search.columns import COLUMNS
from game.advice.search.effort import Effort, LineToCome, Trail, steps_of
from game.advice.search.frontier import Node, explore
from game.rules import Rules
from game.table import DRAW, TO_DISCARD, TO_FOUNDATION, Move, Position, View, view_of
from game.work import Work

_TARGETS = (DRAW.to, TO_DISCARD, TO_FOUNDATION, *COLUMNS)
"""A step of a trail is a card, and an index into these."""

# What a node costs, beside 1 for each card left. They order the search and decide no verdict.
_RESERVE_CARD_COST = 3
_COLUMN_COST = 2


def search(
    rules: Rules, greedy: Greedy, start: Position, effort: Effort, *, lone_moves: bool
) -> Work[LineToCome]:
    position, trail = start, None
    while rules.status(position) == "playing":
        move = greedy(view_of(position))[0]
        position, trail = rules.apply(position, move), _extended(trail, move)
        effort.spend(1)
        yield
    if rules.cards_left(position) < effort.to_beat:
        effort.record(rules.cards_left(position), trail)
    yield from explore(_Positions(rules, start, lone_moves), effort)
    return _line_of(effort.trail)


class _Positions:
    def __init__(self, rules: Rules, start: Position, lone_moves: bool) -> None:
        self._rules, self._start = rules, start
        self._lone_moves = lone_moves and rules.lone_moves_matter
        self.met: dict[Hashable, int] = {}
        """The fewest passes used on the way to each position."""

    def first(self) -> list[Node[Position]]:
        return self._settled(None, self._start)

    def children(self, state: Position, trail: Trail, to_beat: int) -> list[Node[Position]]:
        nodes = []
        for move in self._rules.legal_moves(state):
            if self._lone_moves or not self._rules.is_lone(state, move):
                nodes += self._settled(_extended(trail, move), self._rules.apply(state, move))
        return nodes

    def _settled(self, trail: Trail, position: Position) -> list[Node[Position]]:
        """The node after every safe move, unless it has been met."""
        rules = self._rules
        while safe := rules.safe_move(View(position)):
            position, trail = rules.apply(position, safe), _extended(trail, safe)
        key, passes = rules.search_key(position), rules.passes_used(position)
        if self.met.get(key, passes + 1) <= passes:
            return []
        self.met[key] = passes
        left, undealt = rules.cards_left(position), len(position.stock + position.waste)
        cost = left + undealt + _RESERVE_CARD_COST * len(position.reserve)
        cost += _COLUMN_COST * sum(map(bool, position.columns))
        stage = 52 - undealt - len(position.reserve)
        return [(stage, cost, left, trail, position)]


def _extended(trail: Trail, move: Move) -> Trail:
    return trail, move.card, _TARGETS.index(move.to)


def _line_of(trail: Trail) -> LineToCome:
    yield
    return [Move(card, _TARGETS[target]) for card, target in steps_of(trail)]
