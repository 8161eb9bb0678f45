"""A quick proof that building can gain nothing, where there are too many orders of moves to try.

It plays a kinder game, in which a card that is ever uncovered stays so, and a gap or a free cell
never fills. Whatever the real game allows, that one does too.
"""

from game.cards import UNSEEN, Card, suit
from game.rules.moving import Mechanics
from game.table import Position


def could_gain(rules: Mechanics, position: Position) -> bool:
    """For a game with foundations. True proves nothing."""
    return _KinderGame(rules, position).gains()


class _KinderGame:
    def __init__(self, rules: Mechanics, position: Position) -> None:
        self._rules, self._position = rules, position
        self._hosts: set[Card] = set()
        """Cards that can come to be on top of a column."""
        self._lifted: set[Card] = set()
        self._has_gap = () in position.columns
        self._has_cell = () in position.cells

    def gains(self) -> bool:
        known = None
        while known != (known := (len(self._hosts), self._has_gap, self._has_cell)):
            if self._others_gain() or any(map(self._column_gains, self._rules.columns)):
                return True
        suits = [suit(card) for card in self._lifted]
        takes_suits = self._rules.table.foundations and self._rules.table.foundations.whole_suits
        return bool(takes_suits) and any(suits.count(each) == 13 for each in set(suits))

    def _has_place(self, card: Card) -> bool:
        rules, position = self._rules, self._position
        if self._has_gap and rules.fills_gap(position, card):
            return True
        return not self._hosts.isdisjoint(rules.hosts_of(position, card))

    def _others_gain(self) -> bool:
        rules, position = self._rules, self._position
        if position.reserve or any(position.hidden[: rules.shape.columns.start]):
            return True
        in_cells = [card for cell in position.cells for card in cell]
        for card in (*in_cells, *position.stock, *position.waste):
            if rules.home_for(position, card):
                return True
            if self._has_place(card) or (self._has_cell and card not in in_cells):
                self._hosts.add(card)
                self._has_cell |= card in in_cells
                if rules.table.plays_out:
                    return True
        takes_back = rules.table.foundations and rules.table.foundations.take_back
        if takes_back and rules.has_twins:
            return True  # One twin could come down to let the other go up.
        for pile in position.foundations if takes_back else ():
            for card in reversed(pile):
                if not self._has_place(card):
                    break
                self._hosts.add(card)
        return False

    def _column_gains(self, name: str) -> bool:
        rules, position = self._rules, self._position
        pile, face_down = position.pile(name), position.hidden[position.shape.index[name]]
        is_uncovered = True
        for depth in reversed(range(len(pile))):
            card = UNSEEN if face_down >> depth & 1 else pile[depth]
            if is_uncovered:
                if card == UNSEEN or rules.home_for(position, card):
                    return True
                self._hosts.add(card)
            elif card == UNSEEN or not rules.carries(position, card, pile[depth + 1]):
                return False
            self._lifted.add(card)
            is_uncovered = self._has_place(card) or (is_uncovered and self._has_cell)
        self._has_gap |= is_uncovered
        return False
