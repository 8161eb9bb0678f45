"""Sets of cards for games built in suit, and a test that refutes positions without searching.

Each suit has 14 bits of its own: the King lowest, the Ace next to highest, then a spare bit. So the
card that builds on `card` is `card << 1`, and a carry runs down a suit and never reaches the next.
"""

from collections.abc import Iterable
from typing import TypeAlias

from game.cards import DECK, rank, suit

BITS = [1 << 14 * suit(card) + 13 - rank(card) for card in DECK]
ALL = sum(BITS)
KINGS = sum(BITS[12::13])
_HIGHER = {BITS[card]: BITS[card] - BITS[13 * suit(card) + 12] for card in DECK}

Stack: TypeAlias = list[tuple[int, int, int]]
"""For each size that a pile can shrink to: its top card, its cards, and the cards that outrank
one of them in their suit, which cannot reach a foundation yet."""


def stack_of(pile: Iterable[int]) -> Stack:
    stack = [(0, 0, 0)]
    cards = held = 0
    for card in pile:
        cards |= card
        held |= _HIGHER[card]
        stack.append((card, cards, held))
    return stack


def can_unwind(
    reserve: Stack, table: int, reserved: int, waste: tuple[int, ...], to_beat: int
) -> bool:
    """Whether four columns could be enough to dig until fewer than `to_beat` cards are held.

    The reserve, and the waste on the last pass, only come off from the top. A card that has come
    off while a lower card of its suit is still buried has to wait in a column, and two such cards
    cannot share a column if a card between them is buried. All else is assumed to go well, so
    False is certain.
    """
    if not waste:  # The common case, and the same test as below without the choice of pile.
        in_play = table | reserve[reserved][1]
        for top, buried, held in reserve[reserved::-1]:
            if (((in_play ^ buried) & held) + (ALL ^ buried) & buried | top & held).bit_count() > 4:
                return (buried | held).bit_count() < to_beat
        return True
    wastes = stack_of(waste)
    in_play = table | reserve[reserved][1] | wastes[-1][1]
    # Down the reserve as far as it goes; then down the waste, from the deepest point that allows.
    pending = [(reserved, len(waste))]
    visited = [0] * len(wastes)
    while pending:
        in_reserve, in_waste = pending.pop()
        waste_top, also_buried, also_held = wastes[in_waste]
        while not visited[in_waste] >> in_reserve & 1:
            visited[in_waste] |= 1 << in_reserve
            reserve_top, buried, held = reserve[in_reserve]
            buried |= also_buried
            held |= also_held
            if (buried | held).bit_count() < to_beat:
                return True
            # Waiting cards in a stretch between buried ones carry into the buried card below.
            columns = ((in_play ^ buried) & held) + (ALL ^ buried) & buried
            if in_waste and (columns | waste_top & held).bit_count() <= 4:
                pending.append((in_reserve, in_waste - 1))
            if not in_reserve or (columns | reserve_top & held).bit_count() > 4:
                break
            in_reserve -= 1
    return False
