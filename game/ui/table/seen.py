"""The cards of the stock that the player has seen, in order. It is told only the view."""

from typing import NamedTuple

from game.cards import UNSEEN
from game.messages import worded
from game.rules import Rules
from game.table import Pile, View


class SeenCards(NamedTuple):
    title: str
    note: str
    cards: Pile
    """In the order in which the stock turns them."""
    comes_up: frozenset[int] = frozenset()
    """Where several cards turn at once, the places of those that will land on top."""


def has_seen_cards(rules: Rules, view: View) -> bool:
    """A face-up stock's top card does not count: it is there for all to see."""
    stock = view.stock[:-1] if "stock" in rules.sources else view.stock
    return any(card != UNSEEN for card in view.waste + stock)


def seen_cards(rules: Rules, view: View) -> list[SeenCards]:
    """What is still in the stock, then what lies in the waste."""
    parts = [_in_stock(rules, view)] if view.stock else []
    return [*parts, _in_waste(rules, view)] if view.waste else parts


def _in_stock(rules: Rules, view: View) -> SeenCards:
    cards = view.stock[::-1]
    title = worded("seen.stock", count=len(cards))
    if set(cards[1:] if "stock" in rules.sources else cards) == {UNSEEN}:
        return SeenCards(title, worded("seen.not_yet"), ())
    if rules.turn == 1:
        return SeenCards(title, worded("seen.next_first"), cards)
    tops = frozenset([*range(rules.turn - 1, len(cards), rules.turn), len(cards) - 1])
    return SeenCards(title, worded("seen.underlined"), cards, tops)


def _in_waste(rules: Rules, view: View) -> SeenCards:
    note = worded("seen.come_again")
    if view.pass_number == rules.passes:
        note = worded("seen.come_no_more")
    title = worded("seen.waste", count=len(view.waste))
    return SeenCards(title, note, view.waste)
