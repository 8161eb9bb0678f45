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
_FEWEST_IN_A_LONG_GAME = 12
"""There, a move that does no harm seldom counts as a choice, since Hint would not have made it."""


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


_ONLY_ACES_STAY = Scale(SURE // 25, 16 * CARD // 10, 6 * CARD // 10, SURE // 200, typical=130)
_FEW_CARDS = Scale(SURE // 5, 4 * CARD, 3 * CARD, SURE // 100, typical=60)
_SHORT_GAME = Scale(SURE // 5, 10 * CARD, 2 * CARD, SURE // 100, typical=60)
_ONE_PACK = Scale(3 * SURE // 10, 25 * CARD, 4 * CARD, SURE // 100, typical=40)
_TWO_PACKS = Scale(35 * SURE // 100, 35 * CARD, 10 * CARD, SURE // 100, typical=30)

_LOST_WIN = 4 * MISTAKE
_MOVES_OF_DOUBT = 10
"""Two searches may differ by this much in the length of the win that they find."""
_MOVES_FOR_A_MISTAKE = 12
"""Beyond those."""


def scale_of(rules: Rules) -> Scale:
    """The further that a game can go either way, the more it takes to be sure."""
    if not rules.foundations:
        return _ONLY_ACES_STAY if rules.discards == "lower of a suit" else _FEW_CARDS
    if rules.table.plays_out:
        return _SHORT_GAME
    return _TWO_PACKS if len(rules.table.suits) > 4 else _ONE_PACK


def cost_of(rules: Rules, best: Outlook, played: Outlook) -> int:
    if rules.is_open:
        return _cost_in_the_open(best, played)
    scale = scale_of(rules)
    cards = scale.cards_if_hopeless if best.chance < scale.hopeless else scale.cards
    in_chance = MISTAKE * (best.chance - played.chance) // scale.chance
    return max(0, in_chance + MISTAKE * (played.left - best.left) // cards)


def _cost_in_the_open(best: Outlook, played: Outlook) -> int:
    """Only a win that is provably lost counts, or one that is made much longer."""
    if best.chance == SURE and played.chance == 0:
        return _LOST_WIN
    longer = played.moves - best.moves - _MOVES_OF_DOUBT if best.moves and played.moves else 0
    return min(max(0, MISTAKE * longer // _MOVES_FOR_A_MISTAKE), _LOST_WIN // 2)


def grade_of(cost: int) -> Grade:
    if cost >= INACCURACY:
        return "mistake" if cost >= MISTAKE else "inaccuracy"
    return "good" if cost >= NOTICEABLE else "best"


def accuracy_of(rules: Rules, costs: list[int]) -> int | None:
    """100 is kept for a game in which every choice was the best."""
    if not costs:
        return None
    lost = sum(cost for cost in costs if cost >= NOTICEABLE)
    fewest = _FEWEST_CHOICES if rules.table.plays_out else _FEWEST_IN_A_LONG_GAME
    mean = lost / max(len(costs), fewest)
    return min(99, round(100 * exp(-mean / scale_of(rules).typical))) if lost else 100
