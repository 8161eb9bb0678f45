"""Shared by the engine tests and the browser tests."""

import json
import random
from collections import deque
from datetime import datetime
from pathlib import Path

from game.cards import CODES, shuffled
from game.notation import parse_moves
from game.play.history import History
from game.play.world import World
from game.rules import RULE_SETS
from game.rules.positions import parse_position

DATA = Path(__file__).parent / "data"
CASES = json.loads((DATA / "cases.json").read_text())


def card(code):
    return CODES.index(code)


def move(text):
    return parse_moves(text)[0]


def played(game, deal, line=""):
    rules = RULE_SETS[game]
    return History(rules, rules.deal(shuffled(deal)), [[move] for move in parse_moves(line)])


def position(game, text):
    return parse_position(RULE_SETS[game], text)


def winning(game, index=0):
    """A deal that can be won, and the moves that win it."""
    case = CASES[game]["wins"][index]
    return case["deal"], case["line"].split()


def losing(game, index=0):
    """A deal, and moves whose last one reaches a dead end."""
    case = CASES[game]["losses"][index]
    history = played(game, case["deal"], case["line"])
    line = case["line"].split()
    while history.status == "playing":
        history.play([move("d")])
        line.append("d")
    return case["deal"], line


def random_positions(rules, deal, most=250):
    """The positions of one seeded game, played at random with a taste for scoring."""
    chance = random.Random(deal)
    current = rules.deal(shuffled(deal))
    for _ in range(most):
        yield current
        moves = rules.legal_moves(current)
        if not moves:
            return
        scoring = [move for move in moves if move.to in ("x", "f")]
        current = rules.apply(current, chance.choice(chance.choice([scoring or moves, moves])))


def reachable(rules, start):
    """Plain exhaustive search: every position that legal moves lead to."""
    met, queue = {start}, deque([start])
    while queue:
        current = queue.popleft()
        yield current
        for legal in rules.legal_moves(current):
            after = rules.apply(current, legal)
            after = after._replace(
                pass_number=min(after.pass_number, 2), discard=tuple(sorted(after.discard))
            )
            if after not in met:
                met.add(after)
                queue.append(after)


class FakeTime:
    def __init__(self, start="2026-07-26T12:00:00+00:00", seed=0):
        self.set(start)
        self.elapsed = 0.0
        self.world = World(lambda: self.now, lambda: self.elapsed, random.Random(seed).randbytes)

    def set(self, moment):
        self.now = datetime.fromisoformat(moment).timestamp()

    def wait(self, seconds):
        self.now += seconds
        self.elapsed += seconds
