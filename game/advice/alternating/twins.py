"""Sets of cards for Canfield, which builds in alternating colours and turns three at a time.

Twins are the two cards of one rank and colour. A run can always cross from a card to its uncovered
twin and back, so it does not matter which of the two it lies on. The columns are then just two
sets: the cards on the table, and those of them that are at the bottom of a column.

Each height above the base rank has four bits. Twins are neighbours, and the cards that they build
on are four bits up, so one subtraction counts the uncovered cards of every pair.
"""

from typing import TypeAlias

from game.cards import DECK, is_red, suit
from game.table import Position, height

State: TypeAlias = tuple[int, int, int, int, tuple[int, ...], int]
"""Table, bottoms, the cards on the foundations, size of the reserve, talon (the waste and then
the stock, in drawing order), and reach (the talon's cards that turning can bring to the top)."""

ALL = 2**52 - 1
_PAIRS = int("01" * 26, 2)
"""The lower bit of each pair of twins. Times three, a set of these is both twins of each."""
_LOW_PAIRS = int("0011" * 13, 2)


def bits_of(position: Position) -> list[int]:
    """Each card's bit, which depends on the base rank."""
    levels = [(card, height(position, card)) for card in DECK]
    return [1 << 4 * up + 2 * ((up + is_red(card)) % 2) + suit(card) // 2 for card, up in levels]


def state_of(position: Position, bits: list[int]) -> State:
    table = sum(bits[card] for pile in position.columns for card in pile)
    bottoms = sum(bits[pile[0]] for pile in position.columns if pile)
    home = sum(bits[card] for pile in position.foundations for card in pile)
    talon = tuple(bits[card] for card in position.waste + position.stock[::-1])
    return table, bottoms, home, len(position.reserve), talon, reach_of(talon, len(position.waste))


def reach_of(talon: tuple[int, ...], waste: int) -> int:
    """The cards that turning can bring to the top: in the rest of this pass, or in the next."""
    if not talon:
        return 0
    later = sum(talon[2::3]) | talon[-1]
    return later | sum(talon[waste - 1 :: 3]) if waste % 3 else later


def wanted_by(home: int) -> int:
    """The cards that the foundations want next."""
    above = (home & _LOW_PAIRS) << 6 | (home & ~_LOW_PAIRS) << 2
    return (above | 0xF) & ~home & ALL


def safe_for(home: int) -> int:
    """The wanted cards that no column needs.

    Both cards that could be built on such a card, and both that could be built on those, are on
    their foundations or could go there instead.
    """
    wanted = wanted_by(home)
    fitting = home | wanted
    both = (fitting & fitting >> 1 & _PAIRS) * 3
    return wanted & (both << 4 | 0xF) & (both << 8 | 0xFF)


def uncovered_of(table: int, bottoms: int) -> int:
    """Both cards of each pair of twins that has more cards on the table than cards lying on it."""
    lying = table ^ bottoms
    spare = table - (table >> 1 & _PAIRS) - (lying - (lying >> 1 & _PAIRS) << 4)
    return ((spare | spare >> 1) & _PAIRS) * 3


def fewest_bottoms(table: int) -> int:
    """The bottom cards when every run that can be joined to another is."""
    some, both = (table | table >> 1) & _PAIRS, table & table >> 1 & _PAIRS
    return table & ~((some >> 4) * 3) | both & ~(both >> 4)


def can_link(table: int, bottoms: int, links: int) -> bool:
    """Whether every card but the bottoms has one to lie on, once any of the links are added."""
    while True:
        lying = table ^ bottoms
        lacks_one = (lying | lying >> 1) << 4 & ~(table | table >> 1)
        lacks_two = (lying & lying >> 1) << 4 & ~(table & table >> 1)
        short = (lacks_one | lacks_two) & _PAIRS << 4
        if not short:
            return True
        spare = links & ~table & short * 3
        if (spare | spare >> 1) & _PAIRS != short:
            return False
        table |= spare & ~((spare & _PAIRS) << 1)  # One twin of each pair.
