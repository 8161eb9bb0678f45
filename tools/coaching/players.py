"""The players whose games the coach is tried on."""

import random

from game.advice.autoplay import Adviser, follow
from game.advice.hints.greedy import greedy_move
from game.rules import Rules
from game.table import DRAW, Move, View
from game.work import Work, completed


def greedy_game(rules: Rules, deal: int) -> list[Move]:
    return _game(greedy_move, rules, deal)


def careless_game(rules: Rules, deal: int) -> list[Move]:
    """It makes every safe move, and picks among the other useful ones at random."""
    chance = random.Random(deal)

    def choose(rules: Rules, view: View) -> Work[Move | None]:
        if rules.status(view) != "playing":
            return None
        if safe := rules.safe_move(view):
            return safe
        if rules.family == "aces-up":
            lifts = [move for move in rules.legal_moves(view) if move.to.isdecimal()]
            return chance.choice(
                [move for move in lifts if not rules.is_lone(view, move)] or [DRAW]
            )
        # Moves between columns could go round for ever, so those are the greedy player's.
        planned = yield from greedy_move(rules, view)
        tops = view.reserve[-1:] + view.waste[-1:]
        if planned and planned != DRAW and planned.card not in tops:
            return planned
        legal = rules.legal_moves(view)
        return chance.choice([move for move in legal if move == DRAW or move.card in tops])

    return _game(choose, rules, deal)


def _game(adviser: Adviser, rules: Rules, deal: int) -> list[Move]:
    return completed(follow(adviser, rules, rules.start(deal)))[0]
