"""Canfield with every card known: alternating colours, turn three, any number of passes.

Twins are the two cards of one rank and colour. A run can always cross from a card to its uncovered
twin and back, so it does not matter which of the two it lies on. The columns are then just two
sets: the cards on the table, and those of them that are at the bottom of a column.

Each height above the base rank has four bits. Twins are neighbours, and the cards that they build
on are four bits up, so one subtraction counts the uncovered cards of every pair.
"""

from typing import TypeAlias

from game.advice.solver.effort import Trail
from game.advice.solver.frontier import Node
from game.advice.solver.steps import BUILD, GAP, HOME
from game.cards import DECK, is_red, suit
from game.rules.canfield import height
from game.table import Position

State: TypeAlias = tuple[int, int, int, int, tuple[int, ...], int]
"""Table, bottoms, the cards on the foundations, size of the reserve, talon (the waste and then
the stock, in drawing order), and reach (the talon's cards that turning can bring to the top)."""

_ALL = 2**52 - 1
_PAIRS = int("01" * 26, 2)
_LOW_PAIRS = int("0011" * 13, 2)


class Alternating:
    def __init__(self, start: Position) -> None:
        self._start = start
        self.bits = []
        for card in DECK:
            level = height(start, card)
            self.bits.append(1 << 4 * level + 2 * ((level + is_red(card)) % 2) + suit(card) // 2)
        self._reserve = [self.bits[card] for card in start.reserve]
        self._wants: dict[int, tuple[int, int]] = {}
        self.met: dict[int, int] = {}
        """The reach tried with each layout. Where the stock stands after a card is played from it
        depends only on the card, so each is tried once."""

    def first(self) -> list[Node[State]]:
        start, bits = self._start, self.bits
        table = sum(bits[card] for pile in start.columns for card in pile)
        bottoms = sum(bits[pile[0]] for pile in start.columns if pile)
        home = sum(bits[card] for pile in start.foundations for card in pile)
        talon = tuple(bits[card] for card in start.waste + start.stock[::-1])
        reach = _reach(talon, len(start.waste))
        return self._settled(None, (table, bottoms, home, len(start.reserve), talon, reach))

    def children(self, state: State, trail: Trail, bar: int) -> list[Node[State]]:
        table, bottoms, home, reserved, talon, reach = state
        nodes = []
        wanted, safe = self._wants[home]
        uncovered = _uncovered(table, bottoms)
        builds = uncovered >> 4
        has_gap = bottoms.bit_count() < 4
        cards = table & wanted & (_ALL if has_gap else uncovered)
        while cards:
            card = cards & -cards
            cards ^= card
            state = table ^ card, bottoms & ~card, home | card, reserved, talon, reach
            nodes += self._settled((trail, card, HOME), state)
        cards = bottoms & builds
        while cards:
            card = cards & -cards
            cards ^= card
            state = table, bottoms ^ card, home, reserved, talon, reach
            nodes += self._settled((trail, card, BUILD), state)
        top = self._reserve[reserved - 1] if reserved else 0
        cards = (reach | top) & (_ALL if has_gap else wanted | builds)
        while cards:
            card = cards & -cards
            cards ^= card
            if card == top:
                rest = reserved - 1, talon, reach
            else:
                index = talon.index(card)
                shorter = talon[:index] + talon[index + 1 :]
                rest = reserved, shorter, _reach(shorter, index)
            if card & wanted:
                nodes += self._settled((trail, card, HOME), (table, bottoms, home | card, *rest))
            if not card & safe and (has_gap or card & builds):
                where, bottom = (BUILD, 0) if card & builds else (GAP, card)
                state = table | card, bottoms | bottom, home, *rest
                nodes += self._settled((trail, card, where), state)
        return nodes

    def _settled(self, trail: Trail, state: State) -> list[Node[State]]:
        """The node after every move that cannot hurt, unless it has been met.

        A card in the talon is never such a move: taking it changes what later passes show.
        """
        table, bottoms, home, reserved, talon, reach = state
        reserve = self._reserve
        while True:
            if not reserved:  # Joining two runs now leaves a gap, so it can be undone.
                bottoms = _fewest_bottoms(table)
            elif bottoms.bit_count() < 4:
                reserved -= 1
                table |= reserve[reserved]
                bottoms |= reserve[reserved]
                continue
            safe = (self._wants.get(home) or self._learn_wants(home))[1]
            if table & safe and (cards := table & safe & _uncovered(table, bottoms)):
                card = cards & -cards
                table ^= card
                bottoms &= table
            elif reserved and reserve[reserved - 1] & safe:
                reserved -= 1
                card = reserve[reserved]
            else:
                break
            home |= card
            trail = trail, card, HOME
        layout = table | bottoms << 52 | home << 104 | reserved << 156
        tried = self.met.get(layout)
        if tried is None:
            self.met[layout] = reach
        elif reach := reach & ~tried:
            self.met[layout] = tried | reach
        else:
            return []
        left = 52 - home.bit_count()
        stage = 52 - reserved - len(talon)
        cost = 5 * reserved + 3 * bottoms.bit_count() + left
        return [(stage, cost, left, trail, (table, bottoms, home, reserved, talon, reach))]

    def _learn_wants(self, home: int) -> tuple[int, int]:
        """The cards that the foundations want next, and those of them that are safe to play.

        A card is safe when both cards that could be built on it, and both that could be built on
        those, are on their foundations or could go there instead.
        """
        above = (home & _LOW_PAIRS) << 6 | (home & ~_LOW_PAIRS) << 2
        wanted = (above | 0xF) & ~home & _ALL
        fitting = home | wanted
        both = (fitting & fitting >> 1 & _PAIRS) * 3
        self._wants[home] = wanted, wanted & (both << 4 | 0xF) & (both << 8 | 0xFF)
        return self._wants[home]


def _reach(talon: tuple[int, ...], waste: int) -> int:
    """The cards that turning can bring to the top: in the rest of this pass, or in the next."""
    if not talon:
        return 0
    later = sum(talon[2::3]) | talon[-1]
    return later | sum(talon[waste - 1 :: 3]) if waste % 3 else later


def _uncovered(table: int, bottoms: int) -> int:
    """Both cards of each pair of twins that has more cards on the table than cards lying on it."""
    lying = table ^ bottoms
    spare = table - (table >> 1 & _PAIRS) - (lying - (lying >> 1 & _PAIRS) << 4)
    return ((spare | spare >> 1) & _PAIRS) * 3


def _fewest_bottoms(table: int) -> int:
    """The bottom cards when every run that can be joined to another is."""
    some, both = (table | table >> 1) & _PAIRS, table & table >> 1 & _PAIRS
    return table & ~((some >> 4) * 3) | both & ~(both >> 4)
