"""What a choice cost, and the grade and accuracy that follow. docs/coach.md has the evidence."""

from math import exp
from typing import Literal, NamedTuple, TypeAlias

from game.advice.search.outlook import CARD, SURE, Outlook
from game.rules import Rules

Grade: TypeAlias = Literal["best", "good", "inaccuracy", "mistake"]

MISTAKE = 100
"""A cost is counted in hundredths of the least that makes a mistake."""
INACCURACY = 40
NOTICEABLE = 8
"""Moves that are closer than this are equal."""


class Scale(NamedTuple):
    """What it takes to make a mistake."""

    chance: int
    cards: int
    """For a choice that is judged by the cards."""
    out_of_reach: int
    """Below this chance, it is."""
    typical: int
    """The mean cost of a choice at which accuracy is about a third."""


_SCALES = {
    "aces-up": Scale(chance=SURE // 20, cards=CARD, out_of_reach=SURE // 10, typical=100),
    "acme": Scale(chance=SURE // 8, cards=3 * CARD, out_of_reach=SURE // 25, typical=50),
}
"""By family. A game of Acme can go further either way, so more of a lead can be chance."""


def cost_of(rules: Rules, best: Outlook, played: Outlook) -> int:
    scale = _SCALES[rules.family]
    in_chance = MISTAKE * (best.chance - played.chance) // scale.chance
    in_cards = MISTAKE * (played.left - best.left) // scale.cards
    return max(0, in_chance, in_cards if best.chance < scale.out_of_reach else 0)


def grade_of(cost: int) -> Grade:
    if cost >= INACCURACY:
        return "mistake" if cost >= MISTAKE else "inaccuracy"
    return "good" if cost >= NOTICEABLE else "best"


def accuracy_of(rules: Rules, costs: list[int]) -> int | None:
    """100 is kept for a game in which every choice was the best."""
    if not costs:
        return None
    lost = sum(cost for cost in costs if cost >= NOTICEABLE)
    return (
        min(99, round(100 * exp(-lost / len(costs) / _SCALES[rules.family].typical)))
        if lost
        else 100
    )
