"""Which of many finds become puzzles: ones that differ, spread from easy to hard."""

from collections.abc import Hashable, Iterable
from itertools import chain, islice, zip_longest

from game.rules import Rules
from game.table import DRAW, Move, Position
from tools.puzzles.finding import Find

_BAND = 150
"""Points of difficulty."""
_EASY = 900
"""Finds below this are many and much alike, so they share one band."""


def idea_of(rules: Rules, position: Position, line: list[Move]) -> Hashable:
    """A solution without the names of its cards and columns. Near-duplicates share it."""
    order: list[str] = []
    idea = []
    for move in line:
        source = "stock" if move == DRAW else str(position.pile_of(move.card))
        order += [pile for pile in (source, move.to) if pile.isdecimal() and pile not in order]
        idea.append(tuple(order.index(p) if p in order else p for p in (source, move.to)))
        position = rules.apply(position, move)
    return tuple(idea)


def chosen(rules: Rules, finds: Iterable[Find], count: int, taken: set[Hashable]) -> list[Find]:
    """Easiest first, and with none of the ideas that are taken.

    Each band of difficulty gives a win and another goal in turn, so the rare kinds are all used.
    """
    ideas = set(taken)
    kinds: dict[tuple[int, bool], list[Find]] = {}
    for find in finds:
        if (idea := idea_of(rules, find.position, find.line)) not in ideas:
            ideas.add(idea)
            band = max(find.difficulty, _EASY - 1) // _BAND
            kinds.setdefault((band, find.goal == 0), []).append(find)
    in_turn = filter(None, chain.from_iterable(zip_longest(*kinds.values())))
    return sorted(islice(in_turn, count), key=lambda find: (find.difficulty, find.deal))
