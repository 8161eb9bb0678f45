"""The network of search/network.py in a finer form that can learn.

A row is again one long integer, here with 32 bits a unit, so one addition changes all its weights.
"""

from array import array
from math import exp
from operator import mul
from random import Random
from typing import NamedTuple

from game.advice.general.features import ROWS
from game.advice.general.value import STEPS, UNITS
from game.advice.search.network import PRIOR, STEPS_IN_A_CARD, ZERO
from game.advice.search.outlook import SCALE

_ONE = 1 << 22
_MIDDLE = 1 << 31
_MIDDLES = int.from_bytes(array("I", [_MIDDLE] * UNITS), "little")
_SIGNS = [1] * (UNITS // 2) + [-1] * (UNITS // 2)
_CARE_FOR_CARDS = 0.004
"""How much an error of one card counts, beside an error in the chance."""
_MOST_CARDS_WEIGHT = (ZERO - 1) / STEPS_IN_A_CARD


class Lesson(NamedTuple):
    features: list[int]
    cards_in_sight: int
    chance: float
    left: float
    """What the chance and the cards left turned out to be."""


class Learner:
    def __init__(self, random: Random) -> None:
        self._rows = [
            _row([round(random.gauss(0.004, 0.004) * _ONE) for _ in range(UNITS)])
            for _ in range(ROWS)
        ]
        self._is_used = [False] * ROWS
        self._cards = [random.uniform(-4, 4) - 3 * sign for sign in _SIGNS]

    def learn(self, lesson: Lesson, rate: float) -> None:
        """One step down the errors in chance and in cards."""
        features, in_sight, true_chance, true_left = lesson
        rows, cards = self._rows, self._cards
        total = _units(sum(map(rows.__getitem__, features)))
        units = [size / _ONE if size > 0 else 0.0 for size in total]
        log_odds = PRIOR / SCALE + sum(map(mul, units, _SIGNS))
        if_lost = in_sight + sum(map(mul, units, cards))
        to_win = rate * _ONE * (true_chance - 1 / (1 + exp(-max(log_odds, -30))))
        to_leave = rate * _CARE_FOR_CARDS * (true_left - (1 - true_chance) * if_lost)
        change = _row(
            [
                int(to_win * sign + to_leave * _ONE * weight) if size else 0
                for size, sign, weight in zip(units, _SIGNS, cards, strict=True)
            ]
        )
        for feature in features:
            rows[feature] += change
        self._cards = [
            min(max(weight + 4 * to_leave * size, -_MOST_CARDS_WEIGHT), _MOST_CARDS_WEIGHT)
            for weight, size in zip(cards, units, strict=True)
        ]

    def note_use(self, features: list[int]) -> None:
        for feature in features:
            self._is_used[feature] = True

    def packed(self, shift: float = 0, slope: float = 1) -> bytes:
        """The file that `Value` reads. Rows that never occurred are zero, and so compress well."""
        weights = [
            weight * SCALE / _ONE * is_used
            for row, is_used in zip(self._rows, self._is_used, strict=True)
            for weight in _units(row)
        ]
        weights += [weight * STEPS_IN_A_CARD for weight in self._cards]
        numbers = [*(weight + ZERO for weight in weights), shift * STEPS + ZERO, slope * STEPS]
        return bytes(min(max(round(number), 0), 255) for number in numbers)


def _row(weights: list[int]) -> int:
    return int.from_bytes(array("I", [each + _MIDDLE for each in weights]), "little") - _MIDDLES


def _units(row: int) -> list[int]:
    return [each - _MIDDLE for each in array("I", (row + _MIDDLES).to_bytes(4 * UNITS, "little"))]
