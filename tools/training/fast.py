"""The fast engines' networks. Numba compiles their players, so this needs the `train` group."""

from typing import NamedTuple

import numpy as np

from game.advice import aces_up
from game.rules import Rules
from tools.training.aces_up import game_of as aces_up_game
from tools.training.acme import game_of as acme_game
from tools.training.fast_learner import Pace, fresh_weights, packed, self_play

FIRST_DEAL = 2**31
"""Lower deals are kept for measuring."""
SEED = 1
ROUNDS = 40


class Schedule(NamedTuple):
    deals: int
    pace: Pace
    """That of the first round. Its rate falls evenly towards zero."""


SCHEDULES = {
    "aces-up": Schedule(3_000_000, Pace(0.0003, 0.3, 0.002)),
    "aces-up-aces-only": Schedule(500_000, Pace(0.001, 0.3, 0.002)),
    "acme": Schedule(2_400_000, Pace(0.00025, 0.4, 0.003)),
    "acme-classic": Schedule(200_000, Pace(0.0003, 0.4, 0.003)),
    "coyote": Schedule(200_000, Pace(0.0003, 0.4, 0.003)),
    "canfield": Schedule(300_000, Pace(0.00025, 0.4, 0.003)),
}


def train(rules: Rules, games: int | None) -> bytes:
    """The contents of a weights file."""
    game = (aces_up_game if rules.id in aces_up.TRAINED else acme_game)(rules)
    plan = SCHEDULES[rules.id]
    plan = plan._replace(deals=games or plan.deals)
    play = self_play(game)
    network, uses = fresh_weights(game.rows, SEED), np.zeros(game.rows + 1)
    deals = plan.deals // ROUNDS
    for done in range(ROUNDS):
        pace = plan.pace._replace(rate=plan.pace.rate * (1 - done / ROUNDS))
        wins, _ = play(network, uses, FIRST_DEAL + done * deals, deals, pace)
        print(f"Round {done + 1} of {ROUNDS}: won {wins / deals:.2%} while exploring", flush=True)
    wins, left = play(network, uses, FIRST_DEAL + plan.deals, deals, plan.pace._replace(rate=0.0))
    print(f"Without exploring, the network alone won {wins / deals:.2%} of {deals:,} new deals")
    print(f"It left {left / deals:.2f} cards on average")
    return packed(network, uses)
