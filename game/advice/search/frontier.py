"""Cyclic best-first search.

Depth first can spend its whole budget beneath one early mistake. Here the open nodes are kept by
stage of the game, and the search goes round the stages, expanding the most promising node of each.
Every round is a dive that starts with a different choice, and no node is ever dropped.
"""

from heapq import heappop, heappush
from itertools import count
from typing import Any, Protocol, TypeAlias, TypeVar

from game.advice.search.effort import Effort, Trail
from game.advice.search.freeing import then_freeing
from game.work import Work

State = TypeVar("State")

Node: TypeAlias = tuple[int, int, int, Trail, State]
"""Stage, cost (lower is more promising), cards left, trail and state."""
Heap: TypeAlias = list[tuple[int, int, Trail, State]]
"""The open nodes of one stage."""

STAGES = 64
_VISITS_A_SLICE = 32


class Space(Protocol[State]):
    """The states of one game, as far as a search tells them apart."""

    met: dict[Any, int]
    """What is remembered of each layout."""
    nodes_a_visit: int
    """What it costs to expand a state, besides one node for each new state."""

    def first(self) -> list[Node[State]]: ...

    def children(self, state: State, trail: Trail, to_beat: int) -> list[Node[State]]:
        """The nodes not met before. There may be none if no line can get below `to_beat`."""


def explore(space: Space[State], effort: Effort, *, is_whole: bool = True) -> Work[None]:
    """Unless the space has every line that matters, to come to its end proves nothing."""
    heaps: list[Heap[State]] = [[] for _ in range(STAGES)]
    return then_freeing(_explore(space, effort, heaps, is_whole), [*heaps, space.met])


def _explore(
    space: Space[State], effort: Effort, heaps: list[Heap[State]], is_whole: bool
) -> Work[None]:
    nodes = space.first()
    filled = 0  # A bit for each stage that has open nodes.
    stage = serial = 0
    for visits in count(1):
        for place, cost, left, trail, state in nodes:
            if left < effort.to_beat:
                effort.record(left, trail)
            serial -= 1  # Among equals, the newest goes first.
            heappush(heaps[place], (cost, serial, trail, state))
            filled |= 1 << place
        if effort.spend(space.nodes_a_visit + len(nodes)) or visits % _VISITS_A_SLICE == 0:
            yield
        if not filled and is_whole:
            effort.rule_out(effort.to_beat)
        if effort.is_over or not filled:
            break
        stage = _next_filled(filled, stage)
        _, _, trail, state = heappop(heaps[stage])
        if not heaps[stage]:
            filled ^= 1 << stage
        stage += 1
        nodes = space.children(state, trail, effort.to_beat)


def _next_filled(filled: int, first: int) -> int:
    """The first stage with open nodes from this one on, going round after the last."""
    from_first_on = filled & -(1 << first)
    candidates = from_first_on or filled
    lowest_bit = candidates & -candidates
    return lowest_bit.bit_length() - 1
