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
ZERO = 128
"""A file holds each weight as one byte, with this added."""
PRIOR = -2 * SCALE
"""The log odds with no unit active. From even odds, training would first silence most units."""
STEPS_IN_A_CARD = 8
"""In the last row, this weight makes a unit of size one stand for one card."""

_ONES = (1 << 16 * UNITS) // 0xFFFF


class Network(dict[int, int]):
    """The rows, each unpacked when it is first needed."""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._cards = [weight - ZERO for weight in data[-UNITS:]]

    def __missing__(self, feature: int) -> int:
        units = bytearray(2 * UNITS)
        units[::2] = self._data[feature * UNITS : (feature + 1) * UNITS]
        self[feature] = row = int.from_bytes(units, "little")
        return row

    def outlook(self, features: Sequence[int], cards: int) -> Outlook:
        """The network says by how much a loss would differ from leaving this many cards."""
        # Each unit starts at its top bit, so that bit stays set unless the unit is negative.
        total = sum(map(self.__getitem__, features), (0x8000 - ZERO * len(features)) * _ONES)
        active = total & (total >> 15 & _ONES) * 0x7FFF
        units = memoryview(active.to_bytes(2 * UNITS, "little")).cast("H").tolist()
        log_odds = PRIOR + sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :])
        change = sum(map(mul, units, self._cards)) * CARD // (SCALE * STEPS_IN_A_CARD)
        return Outlook(chance_of(log_odds), max(CARD, cards * CARD + change))

    @cached_property
    def without_a_win(self) -> "Network":
        """For a position that lacks a card, which no network was trained to notice."""
        return _WithoutAWin(self._data)


class _WithoutAWin(Network):
    def outlook(self, features: Sequence[int], cards: int) -> Outlook:
        return super().outlook(features, cards)._replace(chance=0)
