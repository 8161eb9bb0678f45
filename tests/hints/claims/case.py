"""The move that a reason is about, and the list of claims that can be checked."""

import re
from collections import deque

from game.advice.solver import solve
from game.cards import DECK, UNSEEN
from game.messages import card_name
from game.table import DRAW, view_of
from game.work import completed

CARDS = {card_name(card): card for card in DECK}
WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
CARD, COUNT = r"(\w+ of [CDHS]\w+)", r"(\w+)"
CLAIMS = {}


class Case:
    """A move, and the other with which its reason compares it."""

    def __init__(self, rules, before, move, other=None):
        self.rules, self.before, self.move, self.other = rules, before, move, other
        self.after = rules.apply(before, move)
        self.source = before.pile_of(move.card)

    @property
    def after_other(self):
        return self.rules.apply(self.before, self.other)

    def playable(self, card):
        return any(move.card == card for move in self.rules.legal_moves(self.before))

    def can_win(self, start):
        return completed(solve(self.rules, start)).verdict == "winnable"

    def reaches(self, goal, most_moves=999, draws=False, takes_back=False):
        """Whether moves that turn up no unseen card lead from after the move to the goal."""
        queue, met = deque([(self.after, 0)]), set()
        while queue:
            current, moves = queue.popleft()
            if goal(current):
                return True
            for move in self.rules.legal_moves(current) if moves < most_moves else ():
                if self.rules.is_lone(current, move):
                    continue
                if current.pile_of(move.card) in self.rules.foundations and not takes_back:
                    continue
                if move == DRAW and (not draws or view_of(current).stock[-1:] == (UNSEEN,)):
                    continue
                after = self.rules.apply(current, move)
                key = frozenset(after.columns), after.waste, after.stock, after.reserve
                if (key := (key, after.pass_number > 1)) not in met:
                    met.add(key)
                    queue.append((after, moves + 1))
        return False


def claim(pattern):
    def register(check):
        CLAIMS[re.compile(pattern)] = check
        return check

    return register


def tops(position):
    return [pile[-1] for pile in position.columns if pile]


def gaps(position):
    return position.columns.count(())
