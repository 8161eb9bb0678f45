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
_FEWEST_CHOICES = 3
"""A game's cost is spread over at least this many, so that one slip is not its whole accuracy."""


class Scale(NamedTuple):
    """Each of the first three is enough to make a mistake. Parts of them add up."""

    chance: int
    cards: int
    cards_if_hopeless: int
    """Fewer, because with no win to play for there is less doubt."""
    hopeless: int
    """The chance below which a win is out of reach."""
    typical: int
    """The mean cost of a choice at which accuracy is about a third."""


_SCALES = {
    "aces-up": Scale(
        SURE // 25, 16 * CARD // 10, 6 * CARD // 10, hopeless=SURE // 200, typical=130
    ),
    "acme": Scale(SURE // 5, 10 * CARD, 2 * CARD, hopeless=SURE // 100, typical=60),
}
"""By family. A game of Acme can go further either way, so it takes more to be sure."""


def cost_of(rules: Rules, best: Outlook, played: Outlook) -> int:
    scale = _SCALES[rules.family]
    cards = scale.cards_if_hopeless if best.chance < scale.hopeless else scale.cards
    in_chance = MISTAKE * (best.chance - played.chance) // scale.chance
    return max(0, in_chance + MISTAKE * (played.left - best.left) // cards)


def grade_of(cost: int) -> Grade:
    if cost >= INACCURACY:
        return "mistake" if cost >= MISTAKE else "inaccuracy"
    return "good" if cost >= NOTICEABLE else "best"


def accuracy_of(rules: Rules, costs: list[int]) -> int | None:
    """100 is kept for a game in which every choice was the best."""
    if not costs:
        return None
    lost = sum(cost for cost in costs if cost >= NOTICEABLE)
    mean = lost / max(len(costs), _FEWEST_CHOICES)
    return min(99, round(100 * exp(-mean / _SCALES[rules.family].typical))) if lost else 100
