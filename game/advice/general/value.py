"""A game's learned value: how the game can be expected to end after a plan."""

from typing import NamedTuple

from game.advice.general.features import ROWS
from game.advice.search.network import ZERO, Network
from game.advice.search.outlook import CARD, SCALE, Outlook, chance_of

UNITS = 16
SIZE = (ROWS + 1) * UNITS + 2
"""Of a file: a network, and then the two numbers of its calibration."""
STEPS = 32
"""Those are counted in 32nds."""


class Rating(NamedTuple):
    log_odds: int
    """The network's own, which ranks plans."""
    outlook: Outlook


class Value:
    def __init__(self, data: bytes) -> None:
        self._network = Network(data[:-2], UNITS)
        self._shift, self._slope = data[-2] - ZERO, data[-1]

    def rating(self, features: list[int], cards_left: int) -> Rating:
        log_odds, more_cards = self._network.outputs(features)
        corrected = (self._shift * SCALE + self._slope * log_odds) // STEPS
        left = max(CARD, cards_left * CARD + more_cards)
        return Rating(log_odds, Outlook(chance_of(corrected), left))
