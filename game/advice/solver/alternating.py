"""Canfield with every card known: alternating colours, turn three, any number of passes.

Twins are the two cards of one rank and colour. A run can always cross from a card to its uncovered
twin and back, so it does not matter which of the two it lies on. The columns are then just two
sets: the cards on the table, and those of them that are at the bottom of a column.

Each height above the base rank has four bits. Twins are neighbours, and the cards that they build
on are four bits up, so one subtraction counts the uncovered cards of every pair.
"""

from typing import TypeAlias

from game.advice.search import Search
from game.advice.solver.effort import Trail
from game.advice.solver.frontier import Node, emptied
from game.advice.solver.steps import BUILD, GAP, HOME
from game.cards import DECK, card_of, is_red, suit
from game.rules.canfield import Canfield, height
from game.table import Position

State: TypeAlias = tuple[int, int, int, int, tuple[int, ...], int]
"""Table, bottoms, the cards on the foundations, size of the reserve, talon (the waste and then
the stock, in drawing order), and the cards that turning can bring to the top of the waste."""

_PAIRS = int("01" * 26, 2)
_LOW_PAIRS = int("0011" * 13, 2)
_ALL = 2**52 - 1
P = [6, 0, 1, 0, 1, 1, 0]


class Alternating:
    def __init__(self, rules: Canfield, start: Position) -> None:
        self._start = start
        self.bits = []
        for card in DECK:
            level = height(start, card)
            self.bits.append(1 << 4 * level + 2 * ((level + is_red(card)) % 2) + suit(card) // 2)
        self._reserve = [self.bits[card] for card in start.reserve]
        self._tried: dict[int, int] = {}
        self._next: dict[int, tuple[int, int]] = {}

    def first(self) -> list[Node[State]]:
        start, bits = self._start, self.bits
        table = sum(bits[card] for pile in start.columns for card in pile)
        bottoms = sum(bits[pile[0]] for pile in start.columns if pile)
        home = sum(bits[card] for pile in start.foundations for card in pile)
        talon = tuple(bits[card] for card in start.waste + start.stock[::-1])
        nodes: list[Node[State]] = []
        reach = _reach(talon, len(start.waste))
        self._add(nodes, None, table, bottoms, home, len(start.reserve), talon, reach)
        return nodes

    def forget(self) -> Search[None]:
        return emptied(self._tried)

    def children(self, state: State, trail: Trail, bar: int) -> list[Node[State]]:
        table, bottoms, home, reserved, talon, reach = state
        nodes: list[Node[State]] = []
        add = self._add
        wanted, safe = self._next[home]
        uncovered = _uncovered(table, bottoms)
        builds = uncovered >> 4
        has_gap = bottoms.bit_count() < 4
        cards = table & wanted & (_ALL if has_gap else uncovered)
        while cards:
            card = cards & -cards
            cards ^= card
            add(nodes, (trail, card, HOME), table ^ card, bottoms & ~card, home | card, reserved, talon, reach)
        cards = bottoms & builds
        while cards:
            card = cards & -cards
            cards ^= card
            add(nodes, (trail, card, BUILD), table, bottoms ^ card, home, reserved, talon, reach)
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
                add(nodes, (trail, card, HOME), table, bottoms, home | card, *rest)
            if card & safe:
                continue
            if card & builds:
                add(nodes, (trail, card, BUILD), table | card, bottoms, home, *rest)
            elif has_gap:
                add(nodes, (trail, card, GAP), table | card, bottoms | card, home, *rest)
        return nodes

    def _add(self, nodes: list[Node[State]], trail: Trail, table: int, bottoms: int, home: int, reserved: int, talon: tuple[int, ...], reach: int) -> None:
        reserve = self._reserve
        while True:
            if not reserved:
                bottoms = _fewest_bottoms(table)
            elif bottoms.bit_count() < 4:
                reserved -= 1
                table |= reserve[reserved]
                bottoms |= reserve[reserved]
                continue
            safe = (self._next.get(home) or self._learn(home))[1]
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
        key = table | bottoms << 52 | home << 104 | reserved << 156
        tried = self._tried.get(key)
        if tried is None:
            self._tried[key] = reach
        elif reach := reach & ~tried:
            self._tried[key] = tried | reach
        else:
            return
        left = 52 - home.bit_count()
        stage = 52 - reserved - len(talon)
        cost = P[0] * reserved + P[1] * bottoms.bit_count() + P[2] * left + P[3] * reach.bit_count()
        nodes.append((stage, cost, left, trail, (table, bottoms, home, reserved, talon, reach)))

    def _learn(self, home: int) -> tuple[int, int]:
        """The cards that the foundations want next, and those of them that are safe to play."""
        above = (home & _LOW_PAIRS) << 6 | (home & ~_LOW_PAIRS) << 2
        wanted = (above | 15) & ~home & _ALL
        fit = home | wanted
        both = (fit & fit >> 1 & _PAIRS) * 3
        self._next[home] = wanted, wanted & (both << 4 | 15) & (both << 8 | 255)
        return self._next[home]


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
