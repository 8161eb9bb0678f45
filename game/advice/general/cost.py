"""How far a state seems to be from a win. It orders every search, and decides no verdict."""

from itertools import pairwise

from game.advice.general.state import FACE_DOWN, UNKNOWN, Homes, Memo, State
from game.advice.general.weights import weights_for
from game.cards import suit
from game.rules import Rules
from game.table import Position, height


class Cost:
    def __init__(self, rules: Rules, base: int) -> None:
        self._rules, self.weights = rules, weights_for(rules)
        self._empty = Position(rules.shape, (), (), 1, base)
        self._columns, self._homes = Memo(self._of_column), Memo(self._of_homes)
        self.out_of_order = Memo(self._out_of_order)

    def of(self, state: State) -> int:
        columns, cells, homes, talon, drawn, passes, reserve = state
        weights = self.weights
        cost = sum(map(self._columns.__getitem__, columns)) + self._homes[homes]
        if cells:
            cost += len(cells) * (weights.cell + len(cells) * weights.cells_squared)
        if talon:
            cost += (
                weights.waste * drawn
                + weights.stock * (len(talon) - drawn)
                + weights.passes * passes
            )
        return cost + weights.reserve * len(reserve) + weights.no_gap * (b"" not in columns)

    def _of_homes(self, homes: Homes) -> int:
        weights = self.weights
        lowest = min(homes, default=0)
        uneven = sum(max(0, size - lowest - 2) ** 2 for size in homes)
        return weights.uneven * uneven - weights.left * sum(homes)

    def _out_of_order(self, column: bytes) -> int:
        """Cards on one that they do not build on, and face-down cards twice."""
        builds = self._rules.builds
        pairs = sum(
            over >= UNKNOWN or not builds(self._empty, over, under)
            for under, over in pairwise(column)
        )
        return pairs + sum(card >= FACE_DOWN for card in column)

    def _of_column(self, column: bytes) -> int:
        rules, weights = self._rules, self.weights
        if not column:
            return 0
        down = sum(card >= FACE_DOWN for card in column)
        cost = (
            weights.column
            + weights.face_down * down
            + weights.deep * down * down
            + weights.tall * len(column) ** 2
        )
        if not rules.foundations:
            return cost + weights.left * len(column)
        for under, over in pairwise(column):
            if under < UNKNOWN:
                if not rules.builds(self._empty, over, under):
                    cost += weights.unbuilt
                elif suit(over) != suit(under):
                    cost += weights.other_suit
        if column[0] < UNKNOWN:
            cost += weights.low_bottom * (12 - height(self._empty, column[0]))
        return cost + self._of_blocking(column)

    def _of_blocking(self, column: bytes) -> int:
        cost, lowest_by_suit = 0, [13] * 4
        for card in (each % FACE_DOWN for each in column if each % FACE_DOWN != UNKNOWN):
            own, its_suit = height(self._empty, card), lowest_by_suit[suit(card)]
            cost += self.weights.blocking * (own > min(lowest_by_suit))
            cost += self.weights.blocking_its_suit * (own > its_suit)
            lowest_by_suit[suit(card)] = min(its_suit, own)
        return cost
