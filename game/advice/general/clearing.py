"""The steps that take cards off the table: to a discard pile, or on to a waste that takes them."""

from collections.abc import Sequence
from typing import TypeAlias

from game.advice.general.state import Child, State, Turned, turned_up
from game.advice.general.talon import Talon
from game.cards import CODES, DECK, Card, rank, suit
from game.rules import Rules
from game.rules.legality import strength
from game.table import TO_DISCARD

_Open: TypeAlias = tuple[Card, str, int]
"""A card that is in play, its pile, and its index among the columns, the cells or the talon."""


class Clearing:
    def __init__(self, rules: Rules, talon: Talon) -> None:
        self._rules, self._talon = rules, talon
        self._partners = [
            {other for other in DECK if is_partner(rules, card, other)} for card in DECK
        ] + [set()]
        total = rules.table.discard.total if rules.table.discard else 0
        self._go_alone = {
            card for card in DECK if rules.discards == "pairs" and rank(card) == total
        }

    def _in_play(self, state: State, open_columns: Sequence[int]) -> list[_Open]:
        """The talon aside."""
        names, (columns, cells, _, _, _, _, reserve) = self._rules.columns, state
        cards = [(columns[n][-1], names[n], n) for n in open_columns if columns[n]]
        cards += [(card, "cell", index) for index, card in enumerate(cells)]
        return cards + [(card, "reserve", 0) for card in reserve[-1:]]

    def safe_step(self, state: State, open_columns: Sequence[int]) -> Child | None:
        """A column's card that goes by itself."""
        cards = self._in_play(state, open_columns)
        for one in cards:
            if one[1].isdecimal() and self._goes_alone(one[0], cards):
                return (None, one[1], one[0], TO_DISCARD), self._without(state, one)
        return None

    def _goes_alone(self, card: Card, in_play: list[_Open]) -> bool:
        if self._rules.discards == "pairs":
            return card in self._go_alone
        return any(top in self._partners[card] and pile.isdecimal() for top, pile, _ in in_play)

    def steps(self, state: State, open_columns: Sequence[int]) -> list[Child]:
        rules, cards, talon = self._rules, self._in_play(state, open_columns), state[3]
        found = self._removals(state, None, cards, cards) if rules.discards else []
        wanted = self._go_alone.union(*[self._partners[card] for card, _, _ in cards])
        for end, used, turned in self._talon.stops(state):
            last, coming = talon[end - 1 : end], talon[end : end + 1]
            is_pair = last and coming and coming[0] in self._partners[last[0]]
            if (
                not is_pair
                and wanted.isdisjoint(last + coming)
                and rules.discards != "lower of a suit"
            ):
                continue
            there = (*state[:4], end, used, state[6])
            tops = [
                (talon[at], pile, at)
                for pile, offset in self._talon.offsets
                if 0 <= (at := end - offset) < len(talon)
            ]
            if rules.discards:
                found += self._removals(there, turned, tops, tops + cards)
            elif last:
                found += self._plays_on_waste(there, turned, tops + cards)
        return found

    def _removals(
        self, state: State, turned: Turned | None, cards: list[_Open], in_play: list[_Open]
    ) -> list[Child]:
        """Those that take one of these cards, which are the first in play."""
        found: list[Child] = []
        for index, one in enumerate(cards):
            card, pile, _ = one
            for other in in_play[index + 1 :] if self._rules.discards == "pairs" else ():
                if other[0] in self._partners[card]:
                    step = turned, pile, card, CODES[other[0]]
                    found.append((step, self._without(state, one, other)))
            if self._goes_alone(card, in_play):
                found.append(((turned, pile, card, TO_DISCARD), self._without(state, one)))
        return found

    def _plays_on_waste(self, state: State, turned: Turned, cards: list[_Open]) -> list[Child]:
        followers = self._partners[state[3][state[4] - 1]]
        found: list[Child] = []
        for one in cards:
            if (card := one[0]) in followers:
                columns, cells, homes, talon, drawn, passes, reserve = self._without(state, one)
                # What lies under the waste's top card matters only if it can be turned over.
                waste = talon[:drawn] if self._rules.passes != passes + 1 else b""
                talon = waste + bytes([card]) + talon[drawn:]
                after = columns, cells, homes, talon, len(waste) + 1, passes, reserve
                found.append(((turned, one[1], card, TO_DISCARD), after))
        return found

    def _without(self, state: State, *cards: _Open) -> State:
        columns, cells, homes, talon, drawn, passes, reserve = state
        rest = list(columns)
        # The reserve's own card goes before it refills a gap, and later places before earlier.
        for _, pile, place in sorted(cards, key=lambda one: (one[1] != "reserve", -one[2])):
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


def is_partner(rules: Rules, card: Card, other: Card) -> bool:
    """Whether the other card, in play, lets this one go."""
    if rules.discards == "lower of a suit":
        return suit(card) == suit(other) and strength(card) < strength(other)
    if rules.table.discard:
        return rank(card) + rank(other) == rules.table.discard.total
    apart = abs(rank(card) - rank(other))
    return apart == 1 or (apart == 12 and rules.waste_takes != "neighbours")
