"""Deals known to be winnable, or easy. Finding one takes too long, so they are listed ahead.

A list gives the distance from each deal to the next, which downloads at under half the size of the
deal numbers themselves.
"""

from collections.abc import Iterable
from itertools import accumulate, pairwise
from typing import Literal, TypeAlias

from game.errors import InputError
from game.messages import worded
from game.rules import Rules

Kind: TypeAlias = Literal["winnable", "easy"]
"""Winnable with every card known and no lone move in Aces Up; or won by following Hint."""


def pick_deal(rules: Rules, kind: Kind, chance: int) -> int:
    """The listed deal that a random integer chooses."""
    deals = listed_deals(rules, kind)
    if not deals:
        raise InputError(worded(f"deal.no_list_{kind}", game=rules.title))
    return deals[chance % len(deals)]


def listed_deals(rules: Rules, kind: Kind) -> list[int]:
    """Empty for a rule set that has no list."""
    return decode(encoded_lists(kind).get(rules.id, ""))


def encoded_lists(kind: Kind) -> dict[str, str]:
    """By rule set. Most players never ask, so the data is not imported at start-up."""
    if kind == "easy":
        from game.advice.deal_data import easy

        return easy.DEALS
    from game.advice.deal_data import winnable

    return winnable.DEALS


def encode(deals: Iterable[int]) -> str:
    """Deal numbers, in rising order, as text."""
    return " ".join(str(deal - before) for before, deal in pairwise([0, *deals]))


def decode(text: str) -> list[int]:
    return list(accumulate(map(int, text.split())))
