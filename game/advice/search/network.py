"""The learned outlook of a position: one hidden layer, in whole numbers.

A position is a list of features, and each feature has a row of one weight for each hidden unit.
The rows are added up, and negative units are dropped. For the log odds of winning, the first half
of the units counts for and the second half against. For the cards that a loss would leave, each
unit has a weight of its own, in the file's last row.

A row is held as one long integer with sixteen bits a unit, so a single addition serves all units.
"""

from collections.abc import Sequence
from functools import cached_property
from operator import mul

from game.advice.search.outlook import CARD, SCALE, Outlook, chance_of

UNITS = 64
"""In the networks of the fast engines."""
ZERO = 128
"""A file holds each weight as one byte, with this added."""
PRIOR = -2 * SCALE
"""The log odds with no unit active. From even odds, training would first silence most units."""
STEPS_IN_A_CARD = 8
"""In the last row, this weight makes a unit of size one stand for one card."""


class Network(dict[int, int]):
    """The rows, each unpacked when it is first needed."""

    def __init__(self, data: bytes, units: int = UNITS) -> None:
        self._data, self._units = data, units
        self._ones = (1 << 16 * units) // 0xFFFF
        self._cards = [weight - ZERO for weight in data[-units:]]

    def __missing__(self, feature: int) -> int:
        units = bytearray(2 * self._units)
        units[::2] = self._data[feature * self._units : (feature + 1) * self._units]
        self[feature] = row = int.from_bytes(units, "little")
        return row

    def outputs(self, features: Sequence[int]) -> tuple[int, int]:
        """The log odds, and by how much a loss would differ from leaving the cards in sight."""
        ones, half = self._ones, self._units // 2
        # Each unit starts at its top bit, so that bit stays set unless the unit is negative.
        total = sum(map(self.__getitem__, features), (0x8000 - ZERO * len(features)) * ones)
        active = total & (total >> 15 & ones) * 0x7FFF
        units = memoryview(active.to_bytes(4 * half, "little")).cast("H").tolist()
        change = sum(map(mul, units, self._cards)) * CARD // (SCALE * STEPS_IN_A_CARD)
        return PRIOR + sum(units[:half]) - sum(units[half:]), change

    def outlook(self, features: Sequence[int], cards: int) -> Outlook:
        log_odds, change = self.outputs(features)
        return Outlook(chance_of(log_odds), max(CARD, cards * CARD + change))

    @cached_property
    def without_a_win(self) -> "Network":
        """For a position that lacks a card, which no network was trained to notice."""
        return _WithoutAWin(self._data)


class _WithoutAWin(Network):
    def outlook(self, features: Sequence[int], cards: int) -> Outlook:
        return super().outlook(features, cards)._replace(chance=0)
