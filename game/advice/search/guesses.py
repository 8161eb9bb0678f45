"""Positions that a view could stand for, made from the view alone."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import count, islice
from math import factorial

from game.cards import UNSEEN, Card, shuffled
from game.table import Pile, Position, View, unseen_cards


def guesses(view: View, most: int) -> Iterator[Position]:
    """The view with its unseen cards in so many different orders, or in all if there are fewer.

    The same view always gives the same guesses.
    """
    hidden = set(unseen_cards(view))
    for order in islice(_orders(hidden), min(most, factorial(len(hidden)))):
        usual = {"reserve", "stock"} if view.pass_number == 1 else {"reserve"}
        bits = zip(view.shape.names, view.hidden, strict=True)
        yield filled_in(view, order)._replace(
            hidden=tuple(mask if name in usual else 0 for name, mask in bits)
        )


def sampled(view: View, count: int) -> Iterator[Position]:
    """Positions that have this very view, in any game. There is only one if no card is unseen."""
    unseen = unseen_cards(view)
    for seed in range(1, count + 1 if unseen else 2):
        yield filled_in(view, shuffled(seed, unseen))


def has_face_down_cards(view: View) -> bool:
    """Where the engines expect to see them, as a position that was set up may have."""
    stock = view.stock if view.pass_number > 1 else ()
    return any(UNSEEN in pile for pile in (stock, view.waste, *view.columns))


def filled_in(view: View, cards: Iterable[Card]) -> Position:
    """A position that has this view, with these cards for the unseen ones."""
    rest = iter(cards)

    def filled(pile: Pile) -> Pile:
        return tuple([next(rest) if card == UNSEEN else card for card in pile])

    position: Position = view
    if has_face_down_cards(view):
        # In drawing order, so that turning the waste over does not change the guess.
        drawn = {"waste": filled(view.waste), "stock": filled(view.stock[::-1])[::-1]}
        position = view.with_piles(**{name: pile for name, pile in drawn.items() if pile})
    return position._replace(stacks=tuple(map(filled, position.stacks)))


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
