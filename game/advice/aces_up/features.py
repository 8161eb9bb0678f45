"""What the network is told about an Aces Up table just before a deal.

A feature is a row of the network. Each block of rows below is a table indexed by a few small
counts. No feature names a suit or a column, so what is learned for one holds for all.
"""

from collections.abc import Sequence

from game.advice.aces_up.model import ACE_STRENGTH, Turn, higher_than

_STAGE = (0, 0, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2)
"""By deals to come: the last, the two before it, and the rest."""
_FEW = (0, 1, 2, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4)

_BEATERS = 0
_NEIGHBOURS = _BEATERS + 3 * 5 * 5 * 3 * 4
_PLACE = _NEIGHBOURS + 6 * 7 * 3 * 2 * 2
_VICTIMS = _PLACE + 3 * 6 * 4 * 4
_COLUMN = _VICTIMS + 3 * 5 * 3 * 3 * 2
_SHAPE = _COLUMN + 13 * 8 * 2
_SUIT = _SHAPE + 3 * 3 * 5 * 5 * 2
_CLOCK = _SUIT + 3 * 7 * 3 * 4
ROWS = _CLOCK + 13 * 5


def features(turn: Turn, order: Sequence[int]) -> list[int]:
    columns, stock, deals = turn
    stage = _STAGE[deals]
    tops = seconds = thirds = floor = table = 0
    sets = [0, 0, 0, 0]
    for index in range(4):
        rest, depth, bit = columns[index], 0, 0
        while rest:
            slot = rest.bit_length() - 1
            rest ^= 1 << slot
            bit = 1 << order[slot]
            sets[index] |= bit
            if depth == 0:
                tops |= bit
            elif depth == 1:
                seconds |= bit
            elif depth == 2:
                thirds |= bit
            depth += 1
        floor |= bit
        table |= sets[index]

    rows = []
    raised_aces = 0
    for index in range(4):
        rest, own = columns[index], sets[index]
        depth = above = raised = hard = on_ace = 0
        cover, cover_class = -1, 6
        while rest:
            slot = rest.bit_length() - 1
            rest ^= 1 << slot
            card = order[slot]
            higher = higher_than(card)
            coming = _FEW[(higher & stock).bit_count()]
            # A card's class is how many cards in play could beat it: 0 for an Ace.
            own_class = min((higher & (stock | table)).bit_count(), 5)
            beaters = higher & table & ~own
            shallow = min(depth, 3)
            if higher:
                if not beaters:
                    nearest = 0
                elif beaters & tops:
                    nearest = 1
                elif beaters & seconds:
                    nearest = 2
                else:
                    nearest = 3 if beaters & thirds else 4
                at_home = 1 if higher & own & ~above else 2 if higher & above else 0
                row = ((stage * 5 + coming) * 5 + nearest) * 3 + at_home
                rows.append(_BEATERS + row * 4 + shallow)
                hard += own_class <= 2
            elif rest:
                raised += 1
            else:
                on_ace = 1
            kin = 0 if cover < 0 or cover // 13 != card // 13 else 1 if cover < card else 2
            row = ((own_class * 7 + cover_class) * 3 + kin) * 2 + (rest == 0)
            rows.append(_NEIGHBOURS + row * 2 + (beaters & floor != 0))
            beneath = min(rest.bit_count(), 3)
            rows.append(_PLACE + ((stage * 6 + own_class) * 4 + beneath) * 4 + shallow)
            if depth < 3:
                lower = (1 << card) - (1 << card - card % 13)
                row = (stage * 5 + _FEW[(lower & stock).bit_count()]) * 3 + depth
                row = row * 3 + min((lower & table & ~own).bit_count(), 2)
                rows.append(_VICTIMS + row * 2 + (rest == 0))
            above |= 1 << card
            cover, cover_class = card, own_class
            depth += 1
        rows.append(_COLUMN + (deals * 8 + min(depth, 7)) * 2 + on_ace)
        row = ((stage * 3 + min(raised, 2)) * 5 + min(hard, 4)) * 5 + _FEW[min(depth, 13)]
        rows.append(_SHAPE + row * 2 + on_ace)
        raised_aces += raised

    for first in range(0, 52, 13):
        ace = 1 << first + ACE_STRENGTH
        suit = 2 * ace - (1 << first)
        row = stage * 7 + min((suit & stock).bit_count(), 6)
        row = row * 3 + (0 if ace & stock else 2 if ace & table & ~floor else 1)
        rows.append(_SUIT + row * 4 + min((suit & table & ~ace).bit_count(), 3))
    rows.append(_CLOCK + deals * 5 + raised_aces)
    return rows
