"""Which of many finds become puzzles: as many kinds as there are, from easy to hard."""

from collections.abc import Hashable, Iterable
from itertools import chain, islice, zip_longest
from random import Random

from game.puzzles import Puzzle
from tools.puzzles.players import greedy, task_of

_BAND = 200
"""Points of difficulty."""
_LONG = 6
"""Moves. Solutions of this length and more count as one kind."""


def chosen(finds: Iterable[Puzzle], count: int) -> list[Puzzle]:
    """Easiest first. Those that the greedy player solves make up a third, if there are others."""
    hard: list[Puzzle] = []
    plain: list[Puzzle] = []
    for find in finds:
        (plain if greedy(task_of(find), Random()) else hard).append(find)
    taken = _of_every_kind(plain, max(count // 3, count - len(hard)))
    taken += _of_every_kind(hard, count - len(taken))
    return sorted(taken, key=lambda find: (find.difficulty, find.deal))


def _of_every_kind(finds: list[Puzzle], count: int) -> list[Puzzle]:
    """Each kind gives one in turn, so the rare kinds are all used."""
    kinds: dict[Hashable, list[Puzzle]] = {}
    for find in finds:
        length = min(len(find.line.split()), _LONG)
        kind = find.goal.measure, find.theme, find.difficulty // _BAND, length
        kinds.setdefault(kind, []).append(find)
    return list(islice(filter(None, chain.from_iterable(zip_longest(*kinds.values()))), count))
