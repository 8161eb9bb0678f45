"""Train one of Hint's networks by self-play, and write its weights file.

    python -m tools.train_hints acme

It needs the `train` dependency group. docs/hints.md explains the method.
"""

import argparse
import gzip
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.advice import aces_up
from game.advice.hints import weights
from game.rules import RULE_SETS
from tools.training.aces_up import game_of as aces_up_game
from tools.training.acme import game_of as acme_game
from tools.training.learner import Pace, TrainingGame, fresh_weights, packed, self_play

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


def game_of(name: str) -> TrainingGame:
    if name in aces_up.TRAINED:
        return aces_up_game(RULE_SETS[name])
    return acme_game(RULE_SETS[name])


def train(game: TrainingGame, plan: Schedule) -> bytes:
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


def main() -> None:
    parser = argparse.ArgumentParser(description="Train one of Hint's networks.")
    parser.add_argument("game", choices=SCHEDULES)
    parser.add_argument("--deals", type=int, help="how many to play, for a shorter trial")
    parser.add_argument("--output", type=Path, help="default: the file that Hint reads")
    options = parser.parse_args()
    plan = SCHEDULES[options.game]
    if options.deals is not None:
        if not ROUNDS <= options.deals <= FIRST_DEAL // 2:
            parser.error(f"--deals must be from {ROUNDS} to {FIRST_DEAL // 2:,}")
        plan = plan._replace(deals=options.deals)
    data = train(game_of(options.game), plan)
    output = options.output or Path(weights.path_of(options.game))
    output.write_bytes(data)
    print(f"Wrote {output}: {len(gzip.compress(data)):,} bytes gzipped")


if __name__ == "__main__":
    main()
