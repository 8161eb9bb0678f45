"""The cards of the stock that the player has seen, in order. It is told only the view."""

from typing import NamedTuple

from game.cards import UNSEEN
from game.rules import Rules
from game.rules.specs import AcmeSpec
from game.table import Pile, View
from game.ui.words import counted


class SeenCards(NamedTuple):
    title: str
    note: str
    cards: Pile
    """In the order in which the stock turns them."""
    comes_up: frozenset[int] = frozenset()
    """Where several cards turn at once, the places of those that will land on top."""


def has_seen_cards(view: View) -> bool:
    return any(card != UNSEEN for card in view.waste + view.stock)


def seen_cards(rules: Rules, view: View) -> list[SeenCards]:
    """What is still in the stock, then what lies in the waste."""
    if not isinstance(rules.spec, AcmeSpec):
        return []
    parts = [_in_stock(rules.spec, view)] if view.stock else []
    return [*parts, _in_waste(rules.spec, view)] if view.waste else parts


def _in_stock(spec: AcmeSpec, view: View) -> SeenCards:
    title, cards = f"In the stock: {counted(len(view.stock), 'card')}", view.stock[::-1]
    if set(cards) == {UNSEEN}:
        return SeenCards(title, "Not seen yet.", ())
    if spec.turn == 1:
        return SeenCards(title, "The next card is first.", cards)
    tops = frozenset([*range(spec.turn - 1, len(cards), spec.turn), len(cards) - 1])
    return SeenCards(title, "The next card is first. Underlined cards land on top.", cards, tops)


def _in_waste(spec: AcmeSpec, view: View) -> SeenCards:
    note = "The top card is last. They come round again in this order."
    if view.pass_number == spec.passes:
        note = "The top card is last. They will not come round again."
    return SeenCards(f"In the waste: {counted(len(view.waste), 'card')}", note, view.waste)
