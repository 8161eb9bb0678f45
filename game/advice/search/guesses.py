"""Positions that a view could stand for, made from the view alone."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import count, islice
from math import factorial

from game.cards import UNSEEN, Card, shuffled
from game.table import Pile, Position, View, unseen_cards, view_of


def guesses(view: View, most: int) -> Iterator[Position]:
    """The view with its unseen cards in so many different orders, or in all if there are fewer.

    The same view always gives the same guesses.
    """
    hidden = set(unseen_cards(view))
    for order in islice(_orders(hidden), min(most, factorial(len(hidden)))):
        yield filled_in(view, order)._replace(face_down=())


def filled_in(view: View, cards: Iterable[Card]) -> Position:
    """A position that has this view, with these cards for the unseen ones."""
    rest = iter(cards)

    def filled(pile: Pile) -> Pile:
        return tuple([next(rest) if card == UNSEEN else card for card in pile])

    if not view.face_down:
        return view._replace(stock=filled(view.stock), reserve=filled(view.reserve))
    # In drawing order, so that turning the waste over does not change the guess.
    position = view._replace(
        waste=filled(view.waste),
        stock=filled(view.stock[::-1])[::-1],
        reserve=filled(view.reserve),
        columns=tuple(map(filled, view.columns)),
        face_down=(),
    )
    would_show = set(view_of(position).cards()) - set(view.cards())
    return position._replace(face_down=tuple(sorted(would_show)))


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
