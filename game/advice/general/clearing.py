"""The steps that take cards off the table: to a discard pile, or on to a waste that takes them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.advice.general.state import UNKNOWN, Child, State, Turned, turned_up
from game.advice.general.talon import Talon
from game.cards import CODES, Card, rank, suit
from game.rules import Rules
from game.rules.legality import strength
from game.table import TO_DISCARD


class _Open(NamedTuple):
    """A card that is in play."""

    card: Card
    pile: str
    place: int
    """Its index among the columns, in the cells or in the talon."""


class Clearing:
    def __init__(self, rules: Rules, talon: Talon) -> None:
        self._rules, self._talon = rules, talon
        self._steps_apart = (1,) if rules.waste_takes == "neighbours" else (1, 12)

    def _in_play(self, state: State, open_columns: Sequence[int]) -> list[_Open]:
        """The talon aside."""
        names, (columns, cells, _, _, _, _, reserve) = self._rules.columns, state
        cards = [_Open(columns[n][-1], names[n], n) for n in open_columns if columns[n]]
        cards += [_Open(card, "cell", index) for index, card in enumerate(cells)]
        cards += [_Open(card, "reserve", 0) for card in reserve[-1:]]
        return [each for each in cards if each.card != UNKNOWN]

    def of_the_table(self, state: State, open_columns: Sequence[int]) -> list[Child]:
        """The discards that need no card of the talon."""
        cards = self._in_play(state, open_columns)
        return self._removals(state, None, cards, cards)

    def steps(self, state: State, open_columns: Sequence[int]) -> list[Child]:
        rules, cards, reserve = self._rules, self._in_play(state, open_columns), state[6]
        found = self._removals(state, None, cards, cards) if rules.discards else []
        talon = state[3]
        for end, used, turned in self._talon.stops(state):
            there = (*state[:4], end, used, reserve)
            tops = [
                _Open(talon[at], pile, at)
                for pile, offset in self._talon.offsets
                if 0 <= (at := end - offset) < len(talon) and talon[at] != UNKNOWN
            ]
            if rules.discards:
                found += self._removals(there, turned, tops, tops + cards)
            elif end and talon[end - 1] != UNKNOWN:
                found += self._plays_on_waste(there, turned, tops + cards)
        return found

    def _removals(
        self, state: State, turned: Turned | None, cards: list[_Open], in_play: list[_Open]
    ) -> list[Child]:
        """Those that take one of these cards, which are the first in play."""
        assert self._rules.table.discard
        total, found = self._rules.table.discard.total, []
        for index, one in enumerate(cards):
            if self._rules.discards == "lower of a suit":
                tops = [each.card for each in in_play if each.pile.isdecimal()]
                goes = any(
                    suit(top) == suit(one.card) and strength(top) > strength(one.card)
                    for top in tops
                )
            else:
                goes = rank(one.card) == total
                for other in in_play[index + 1 :]:
                    if rank(one.card) + rank(other.card) == total:
                        step = turned, one.pile, one.card, CODES[other.card]
                        found.append((step, self._without(state, one, other)))
            if goes:
                found.append(((turned, one.pile, one.card, TO_DISCARD), self._without(state, one)))
        return found

    def _plays_on_waste(self, state: State, turned: Turned, cards: list[_Open]) -> list[Child]:
        top = state[3][state[4] - 1]
        found: list[Child] = []
        for one in cards:
            if abs(one.card % 13 - top % 13) in self._steps_apart:
                columns, cells, homes, talon, drawn, passes, reserve = self._without(state, one)
                # What lies under the waste's top card matters only if it can be turned over.
                waste = talon[:drawn] if self._rules.passes != passes + 1 else b""
                talon = waste + bytes([one.card]) + talon[drawn:]
                after = columns, cells, homes, talon, len(waste) + 1, passes, reserve
                found.append(((turned, one.pile, one.card, TO_DISCARD), after))
        return found

    def _without(self, state: State, *cards: _Open) -> State:
        columns, cells, homes, talon, drawn, passes, reserve = state
        rest = list(columns)
        # The reserve's own card goes before it refills a gap, and later places before earlier.
        for _, pile, place in sorted(cards, key=lambda one: (one.pile != "reserve", -one.place)):
            if pile == "reserve":
                reserve = reserve[:-1]
            elif pile == "cell":
                cells = cells[:place] + cells[place + 1 :]
            elif pile in ("waste", "stock"):
                talon, drawn = talon[:place] + talon[place + 1 :], drawn - (pile == "waste")
            else:
                rest[place] = turned_up(rest[place][:-1])
                if self._rules.tableau.refill and not rest[place]:
                    rest[place], reserve = reserve[-1:], reserve[:-1]
        if not self._rules.waste_takes:
            drawn = self._talon.settled(talon, drawn)
        return tuple(rest), cells, homes, talon, drawn, passes, reserve
