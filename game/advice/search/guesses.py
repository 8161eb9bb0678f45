"""Positions that a view could stand for, made from the view alone."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, islice
from math import factorial

from game.cards import UNSEEN, Card, shuffled
from game.table import Position, View, unseen_cards


def guesses(view: View, most: int) -> Iterator[Position]:
    """The view with its unseen cards in so many different orders, or in all if there are fewer.

    The same view always gives the same guesses.
    """
    hidden = set(unseen_cards(view))
    for order in islice(_orders(hidden), min(most, factorial(len(hidden)))):
        cards = iter(order)
        stock, reserve = (
            tuple([next(cards) if card == UNSEEN else card for card in pile])
            for pile in (view.stock, view.reserve)
        )
        yield view._replace(stock=stock, reserve=reserve)


def _orders(cards: set[Card]) -> Iterator[tuple[Card, ...]]:
    """Each shuffle and then its reverse, so that any card lies above any other half the time."""
    met = set()
    for seed in count(1):
        order = tuple([card for card in _pack(seed) if card in cards])
        for each in (order, order[::-1]):
            if each not in met:
                met.add(each)
                yield each


@cache
def _pack(seed: int) -> Sequence[Card]:
    return shuffled(seed)
