"""Temporal-difference learning of the chance to win and the cards left, by self-play."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from game.advice.search.network import PRIOR, STEPS_IN_A_CARD, UNITS, ZERO
from game.advice.search.outlook import CHANCE_FOR_A_CARD, SCALE, SURE
from tools.training.compiler import Array, compilable

LIMIT = (ZERO - 1) / SCALE
"""The largest weight that a byte can hold."""
EXPLORATION = 0.05
MOST_BOOST = 12.0
CARD_WORTH = CHANCE_FOR_A_CARD / SURE
CARDS_LIMIT = (ZERO - 1) / STEPS_IN_A_CARD
FIRST_CARDS_WEIGHT = 3.0


class TrainingGame(NamedTuple):
    """Compilable functions. A `deal` is what stays fixed in a game, hidden cards included."""

    rows: int
    start: Callable[..., Any]
    """(deal number) -> state, deal"""
    choices: Callable[..., Any]
    """(state, deal) -> the states that the player can choose, before any card is turned up"""
    reveal: Callable[..., Any]
    """(choice, deal) -> state"""
    features: Callable[..., Any]
    """(choice, deal) -> rows, from seen cards only"""
    cards: Callable[..., Any]
    """(choice, deal) -> the count of cards from which the network's estimate starts"""
    score: Callable[..., Any]
    """(state with no choices, deal) -> the cards left"""
    learns_forced: bool
    """Whether to learn the value of a choice that had no alternative."""


@compilable
def _estimate(weights: Array, rows: list[int], cards: int, units: Array) -> tuple[float, float]:
    """The chance to win, and the cards that a loss would leave."""
    units[:] = 0
    for row in rows:
        for unit in range(UNITS):
            units[unit] += weights[row, unit]
    odds, left = np.float32(PRIOR / SCALE), np.float32(cards)
    for unit in range(UNITS):
        size = max(units[unit], np.float32(0))
        odds += size if unit < UNITS // 2 else -size
        left += size * weights[-1, unit]
    return 1 / (1 + math.exp(-odds)), left


@compilable
def _nudge(
    weights: Array, uses: Array, rows: list[int], units: Array, to_win: float, to_leave: float
) -> None:
    """One step down the errors in chance and in cards, from the units that `_estimate` left."""
    for unit in range(UNITS):
        size, in_cards = units[unit], weights[-1, unit]
        units[unit] = 0
        if size > 0:
            units[unit] = (to_win if unit < UNITS // 2 else -to_win) + to_leave * in_cards
            weights[-1, unit] = min(max(in_cards + to_leave * size, -CARDS_LIMIT), CARDS_LIMIT)
    uses[-1] += 1
    limit = np.float32(LIMIT)
    for row in rows:
        uses[row] += 1
        # Rare features take longer steps, or they would never catch up.
        boost = np.float32(min(math.sqrt(uses[-1] / uses[row]), MOST_BOOST))
        for unit in range(UNITS):
            weights[row, unit] = min(max(weights[row, unit] + boost * units[unit], -limit), limit)


class Pace(NamedTuple):
    rate: float
    """At zero, the player neither learns nor explores, and so measures the bare network."""
    trace: float
    """The lambda of TD(lambda): 0 learns from the next estimate, 1 from the result."""
    care_for_cards: float
    """How much an error of one card counts, beside an error in the chance."""


def self_play(game: TrainingGame) -> Callable[[Array, Array, int, int, Pace], tuple[int, int]]:
    """Compile a function that plays and learns from a run of deals: it counts wins and cards."""
    _, start, choices, reveal, features, cards, score, learns_forced = game

    def play(weights: Array, uses: Array, first: int, count: int, pace: Pace) -> tuple[int, int]:
        rate, trace, care_for_cards = pace
        np.random.seed(first)
        units = np.zeros(UNITS, np.float32)
        wins = all_left = 0
        for number in range(first, first + count):
            state, deal = start(number)
            path = []
            options = choices(state, deal)
            while len(options):
                pick = 0
                if len(options) > 1 or learns_forced:
                    best, hoped_chance, hoped_left, rows = -99.0, 0.0, 0.0, [0]
                    for index in range(len(options)):
                        option = options[index]
                        candidate = features(option, deal)
                        chance, if_lost = _estimate(weights, candidate, cards(option, deal), units)
                        left = (1 - chance) * if_lost
                        if chance - CARD_WORTH * left > best:
                            best, pick, rows = chance - CARD_WORTH * left, index, candidate
                            hoped_chance, hoped_left = chance, left
                    explores = rate > 0 and len(options) > 1 and np.random.random() < EXPLORATION
                    if explores:
                        pick = np.random.randint(len(options))
                        rows = features(options[pick], deal)
                    path.append(
                        (rows, cards(options[pick], deal), hoped_chance, hoped_left, explores)
                    )
                state = reveal(options[pick], deal)
                options = choices(state, deal)
            final = score(state, deal)
            wins, all_left = wins + (final == 0), all_left + final
            true_chance, true_left = 1.0 * (final == 0), 1.0 * final
            while rate and len(path):
                rows, in_sight, hoped_chance, hoped_left, explores = path.pop()
                chance, if_lost = _estimate(weights, rows, in_sight, units)
                to_leave = care_for_cards * (true_left - (1 - true_chance) * if_lost)
                _nudge(weights, uses, rows, units, rate * (true_chance - chance), rate * to_leave)
                # What followed a random choice says nothing about the choices before it.
                trust = 0.0 if explores else trace
                true_chance = trust * true_chance + (1 - trust) * hoped_chance
                true_left = trust * true_left + (1 - trust) * hoped_left
        return wins, all_left

    compiled: Callable[..., tuple[int, int]] = njit(fastmath=True, error_model="numpy")(play)
    return compiled


def fresh_weights(rows: int, seed: int) -> Array:
    """A row for each feature, and the last for cards."""
    weights = np.random.default_rng(seed).normal(0, 0.002, (rows + 1, UNITS)).astype(np.float32)
    weights[-1] = np.resize(np.linspace(-1, 1, UNITS // 2), UNITS) * FIRST_CARDS_WEIGHT
    return weights


def packed(weights: Array, uses: Array) -> bytes:
    """The file that `Network` reads. Rows that never occurred are zero, and so compress well."""
    whole = np.rint(weights * SCALE) * (uses[:, None] > 0)
    whole[-1] = np.rint(weights[-1] * STEPS_IN_A_CARD)
    return bytes((whole + ZERO).astype(np.uint8).tobytes())
