"""The correction that makes estimates of a chance fit what happened."""

from math import exp
from operator import mul

_ROUNDS = 40


def logistic_fit(samples: list[tuple[list[float], bool]], plain: list[float]) -> list[float]:
    """Newton's steps, one weight at a time. A slight pull to `plain` steadies few samples."""
    weights = list(plain)
    for step in range(_ROUNDS * len(weights)):
        index = step % len(weights)
        slope, curve = 5 * (plain[index] - weights[index]), 5.0
        for inputs, won in samples:
            chance = 1 / (1 + exp(-max(sum(map(mul, weights, inputs)), -30)))
            slope += (won - chance) * inputs[index]
            curve += chance * (1 - chance) * inputs[index] ** 2
        weights[index] += min(max(slope / curve, -0.5), 0.5)
    return weights
