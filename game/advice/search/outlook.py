"""How a game can be expected to end. Whole numbers keep that the same on every machine."""

from math import exp, log
from typing import NamedTuple

SURE = 1_000_000
"""A chance is counted in millionths."""
CARD = 100
"""Cards are counted in hundredths."""
SCALE = 256
"""Log odds are counted in 256ths."""

CHANCE_FOR_A_CARD = SURE // 2000
"""What Hint would give up to leave one card fewer. So cards decide only when a win is far off."""


class Outlook(NamedTuple):
    chance: int
    left_if_lost: int
    moves: int = 0
    """The length of the win that the general player has found, if any, turns aside."""

    @property
    def left(self) -> int:
        """The cards that will be left on average, wins included."""
        return self.left_if_lost * (SURE - self.chance) // SURE

    @property
    def worth(self) -> int:
        """What Hint plays for. Greater is better."""
        return self.chance + (52 * CARD - self.left) * CHANCE_FOR_A_CARD // CARD

    def capped_at(self, best: "Outlook") -> "Outlook":
        """With no more chance than Hint's move, which also weighs cards and so may be behind."""
        return self._replace(chance=min(self.chance, best.chance))


WON = Outlook(SURE, 0)


def ended_with(cards_left: int) -> Outlook:
    return Outlook(0, cards_left * CARD) if cards_left else WON


def mean_of(outlooks: list[Outlook]) -> Outlook:
    losses = sum(SURE - each.chance for each in outlooks)
    left = sum((SURE - each.chance) * each.left_if_lost for each in outlooks)
    return Outlook(SURE - losses // len(outlooks), left // max(losses, 1))


def chance_of(log_odds: int) -> int:
    """Never quite 0 or SURE: those are kept for what has been proved."""
    return min(max(round(SURE / (1 + exp(-log_odds / SCALE))), 1), SURE - 1)


def log_odds_of(chance: int) -> int:
    return round(SCALE * log(max(chance, 1) / max(SURE - chance, 1)))
