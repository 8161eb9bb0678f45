"""Every way to play the rest of a turn of Aces Up, and the outlook where each one ends."""

from itertools import permutations
from typing import NamedTuple

from game.advice.aces_up.features import features
from game.advice.aces_up.model import Turn, after_discards, cards_left, digs
from game.advice.search.columns import COLUMNS, Columns, arranged, moved
from game.advice.search.network import Network
from game.advice.search.outlook import Outlook, ended_with, mean_of
from game.cards import Card, suit
from game.rules import Rules
from game.rules.legality import strength
from game.table import Move, View, unseen_cards
from game.work import Work


class Ending(NamedTuple):
    """A way to end the turn. Greater is better."""

    worth: int
    brevity: int
    """Minus the number of moves to gaps."""
    columns: Columns
    outlook: Outlook

    @property
    def one_move_longer(self) -> "Ending":
        return Ending(self.worth, self.brevity - 1, self.columns, self.outlook)


class TurnSearch:
    def __init__(self, rules: Rules, network: Network, view: View) -> None:
        self._only_aces, self._network = rules.spec.only_aces_move, network
        self._deals = len(view.stock) // 4
        self._endings: dict[Columns, Ending] = {}
        self._rated: dict[Columns, Ending] = {}
        self._cards = [card for pile in view.columns for card in pile]
        self._order = [_code(card) for card in self._cards]
        masks, slot = [], 0
        for pile in view.columns:
            masks.append((1 << len(pile)) - 1 << slot)
            slot += len(pile)
        self.start = arranged(*masks)
        self._to_come = [_code(card) for card in unseen_cards(view)]
        self._stock = sum(1 << card for card in self._to_come)

    @property
    def is_exact(self) -> bool:
        """Whether outlooks are counted, not estimated: the last deal is made, or is next."""
        return self._deals <= 1

    def settled(self, move: Move | None = None) -> Columns:
        """The table after any move but a deal, and every discard that follows."""
        columns = self.start
        if move and move.to in COLUMNS:
            columns = moved(columns, 1 << self._cards.index(move.card), 0)
        return after_discards(columns, self._order)

    def best_ending(self, columns: Columns) -> Work[Ending]:
        if columns not in self._endings:
            endings = []
            for _, after in digs(columns, self._order, self._only_aces):
                endings.append((yield from self.best_ending(after)).one_move_longer)
            # A gap may be left for the next deal, but the last turn is played to its end.
            if self._deals or not endings:
                endings.append((yield from self.ending_at(columns)))
            self._endings[columns] = max(endings)
        return self._endings[columns]

    def ending_at(self, columns: Columns) -> Work[Ending]:
        if columns not in self._rated:
            outlook = yield from self._outlook(columns)
            self._rated[columns] = Ending(outlook.worth, 0, columns, outlook)
        return self._rated[columns]

    def best_lifts(self, columns: Columns) -> Work[list[Card]]:
        """The cards that go to gaps on the way to the best ending."""
        best = yield from self.best_ending(columns)
        for slot, after in digs(columns, self._order, self._only_aces):
            if (yield from self.best_ending(after)).one_move_longer == best:
                return [self._cards[slot], *(yield from self.best_lifts(after))]
        return []

    def _outlook(self, columns: Columns) -> Work[Outlook]:
        yield
        on_table = cards_left(columns, self._order)
        if not self._deals:
            return ended_with(on_table)
        if not self.is_exact:
            rows = features(Turn(columns, self._stock, self._deals), self._order)
            return self._network.outlook(rows, on_table)
        a, b, c, d = columns
        slot = 1 << len(self._order)
        dealt = arranged(a | slot, b | slot << 1, c | slot << 2, d | slot << 3)
        ends = []
        for last_cards in permutations(self._to_come):
            order = [*self._order, *last_cards]
            left = yield from self._fewest_left(after_discards(dealt, order), order)
            ends.append(ended_with(left))
        return mean_of(ends)

    def _fewest_left(self, start: Columns, order: list[int]) -> Work[int]:
        stack, met, fewest = [start], {start}, len(order)
        while stack and fewest:
            yield
            columns = stack.pop()
            further = digs(columns, order, self._only_aces)
            if not further:
                fewest = min(fewest, cards_left(columns, order))
            for _, after in further:
                if after not in met:
                    met.add(after)
                    stack.append(after)
        return fewest


def _code(card: Card) -> int:
    return 13 * suit(card) + strength(card)
