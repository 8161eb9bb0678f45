"""What can be counted on the table after some moves. More of each is better."""

from collections import Counter
from itertools import pairwise
from typing import Literal, NamedTuple, TypeAlias

from game.cards import ACE, DECK, UNSEEN, Card, rank
from game.rules import Rules
from game.table import Position, View, face_down_in_columns, height

Kind: TypeAlias = Literal[
    "turn_up",
    "reserve",
    "score",
    "gap",
    "join",
    "ace",
    "cell",
    "play",
    "host",
    "win",
    "uncover",
    "open",
]
"""The weightiest first. docs/hints.md says what each is."""


class Fact(NamedTuple):
    kind: Kind
    card: Card = UNSEEN


Tally: TypeAlias = dict[Fact, int]
"""Facts that do not hold are left out."""

WIN, SCORE, GAP, CELL = Fact("win"), Fact("score"), Fact("gap"), Fact("cell")
_TURN_UP, _JOIN = Fact("turn_up"), Fact("join")


class Scorer:
    """Compares the positions that follow from one view with that view."""

    def __init__(self, rules: Rules, view: View) -> None:
        self._rules, self._view = rules, view
        self._left, self._face_down = rules.cards_left(view), face_down_in_columns(view)
        self._joins = self._joins_in(view)
        self._talon = Counter(card for card in view.stock + view.waste if card != UNSEEN)
        self._buried = [
            (index, depth, card)
            for index, pile in enumerate(view.columns)
            for depth, card in enumerate(pile)
            if card != UNSEEN and (pile[depth + 1 :] or rules.is_covered(view, str(index + 1)))
        ]
        self._hosts = [
            (index, pile)
            for index, pile in enumerate(view.columns)
            if pile and _is_wanted_as_host(rules, view, pile[-1])
        ]
        self.at_start: Tally = {}
        self.at_start = self.tally(view)

    def tally(self, position: Position) -> Tally:
        rules, view, columns = self._rules, self._view, position.columns
        found = {
            WIN: int(rules.is_won(position)),
            SCORE: self._left - rules.cards_left(position),
            GAP: columns.count(()) if rules.tableau.gap != "nothing" else 0,
            CELL: position.cells.count(()),
            _TURN_UP: self._face_down - face_down_in_columns(position),
            _JOIN: self._joins_in(position) - self._joins,
        }
        if view.reserve and view.reserve[-1] != UNSEEN:
            found[Fact("reserve", view.reserve[-1])] = len(position.reserve) < len(view.reserve)
        if not rules.waste_takes:
            talon = position.stock + position.waste
            for card, copies in self._talon.items():
                if talon.count(card) < copies:
                    found[Fact("play", card)] = 1
        if rules.discards == "lower of a suit":
            for pile in columns:
                if pile and pile[0] != UNSEEN and rank(pile[0]) == ACE:
                    found[Fact("ace", pile[0])] = 1
        for index, pile in enumerate(view.columns if rules.tableau.build else ()):
            is_covered = columns[index][: len(pile)] == pile != columns[index]
            if pile and pile[-1] != UNSEEN and not is_covered:
                found[Fact("open", pile[-1])] = 1
        for index, pile in self._hosts:
            found[Fact("host", pile[-1])] = pile[-1] in columns[index]
        for index, depth, card in self._buried:
            if columns[index][depth:] == (card,) and not rules.is_covered(position, str(index + 1)):
                found[Fact("uncover", card)] = 1
        return {fact: int(amount) for fact, amount in found.items() if amount > 0}

    def _joins_in(self, position: Position) -> int:
        """Only where cards of different suits cannot move together."""
        if self._rules.tableau.move != "runs in suit":
            return 0
        pairs = (pair for column in position.columns for pair in pairwise(column))
        in_columns = sum(
            under == over + 1 and over >= 0 and under % 13 > 0 for under, over in pairs
        )
        return in_columns + sum(len(pile) - 1 for pile in position.foundations if pile)


def _is_wanted_as_host(rules: Rules, view: View, top: Card) -> bool:
    """It could go up, but so could not some card that may be built on it."""
    if not rules.home_for(view, top):
        return False
    home = [card for pile in view.foundations for card in pile]
    return any(
        height(view, card) > 0
        and rules.builds(view, card, top)
        and (*home, *view.left_out).count(card) < view.shape.pack.count(card)
        and not rules.home_for(view, card)
        for card in DECK
    )
