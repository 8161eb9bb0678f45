"""The players whose games the coach is tried on."""

import random

from game.advice.autoplay import Adviser, follow
from game.advice.general.model import model_of
from game.advice.general.state import moves_of
from game.advice.hints.greedy import greedy_move
from game.cards import UNSEEN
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
        if rules.family != "acme":
            return chance.choice(_gainful(rules, view) or [(yield from greedy_move(rules, view))])
        # Moves between columns could go round for ever, so those are the greedy player's.
        planned = yield from greedy_move(rules, view)
        tops = view.reserve[-1:] + view.waste[-1:]
        if planned and planned != DRAW and planned.card not in tops:
            return planned
        legal = rules.legal_moves(view)
        return chance.choice([move for move in legal if move == DRAW or move.card in tops])

    return _game(choose, rules, deal)


def _gainful(rules: Rules, view: View) -> list[Move | None]:
    """The moves that gain something for good, and the stock if it turns up a new card."""
    model = model_of(rules, view.base, "first gap")
    state = model.state_of(view)
    work = model.work_left(state)
    gains = [step for step, after in model.children(state) if model.work_left(after) < work]
    moves: list[Move | None] = [moves_of(rules, view, step)[0] for step in gains]
    at_once = [move for move in moves if move != DRAW]
    return [*at_once, DRAW] if at_once and rules.table.waste and UNSEEN in view.stock else at_once


def _game(adviser: Adviser, rules: Rules, deal: int) -> list[Move]:
    return completed(follow(adviser, rules, rules.start(deal)))[0]
