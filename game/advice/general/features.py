"""What the learned value is told about a state. It all follows from the piles.

A card's *partners* are the cards that let it move: those that it builds on, pairs with, is beaten
by, or may follow on to the waste. Most features say where the partners of some card are.
"""

from collections import Counter
from functools import partial
from math import prod
from typing import NamedTuple

from game.advice.general.clearing import is_partner
from game.advice.general.model import Model
from game.advice.general.state import FACE_DOWN, UNKNOWN, Memo, State
from game.cards import DECK, SUIT_LETTERS, Card, card_of, suit

_sizes: list[int] = []


def _rows(*shape: int) -> int:
    """The first of a block of rows, with one row for each combination of some small counts."""
    _sizes.append(prod(shape))
    return sum(_sizes[:-1])


_STAGES = 6
"""The stock runs down in so many stages."""

_STAGE = _rows(_STAGES, 2)  # And whether a card is to be drawn.
_NEW_CARDS = _rows(6, 2)  # And whether the stock has more to show.
_STOCK, _WASTE, _RESERVE = _rows(27), _rows(27), _rows(27)  # One for each card, by its depth.
_PASSES_LEFT = _rows(3, _STAGES)
_FREE_SPACE = _rows(5, 5)  # Gaps and free cells.
_GAP = _rows(_STAGES, 2)
_FACE_DOWN = _rows(_STAGES, 7)  # For each column, as are the next three.
_BREAKS = _rows(_STAGES, 8)
_SUIT_CHANGES = _rows(_STAGES, 6)
_TO_DIG = _rows(7, 6)  # Face-down cards, and the runs on them.
_RUN = _rows(13)
_BLOCKER = _rows(2, 4)  # Whether it is on a lower card of its own suit, and by how much.
_HEAD_RANK = _rows(6, 13)  # For the lowest card of each run, by what it lies on.
_HEAD_PARTNERS = _rows(6, 2, 3, 3, 2)
_HEAD_FROM_HOME = _rows(6, 5)
_TOP_RANK = _rows(13)
_HOME = _rows(14)
_WANTED = _rows(2, 10)  # The next two cards for each foundation, by where they are.
_SPARE = _rows(4, 7, 2)  # For each known card of the talon.
_TO_CLEAR = _rows(6, 7, 3)  # For each card: how deep it is, and its partners to come and on top.
_DEMAND = _rows(4, 9, 7)  # For each rank: its cards, and its partners to come and on the table.
_ON_PARTNER = _rows(5)
_PLACE = _rows(32, 2)
_FOLLOWERS = _rows(4, 9)  # New cards, and the unseen ones that could follow the waste's.
ROWS = sum(_sizes)

_BY_DEPTH = [min(depth // 2, 26) for depth in range(105)]


class _Column(NamedTuple):
    rows: list[int]
    heads: list[tuple[Card, int]]
    """The lowest card of each run, and which of six situations it is in."""
    top: int
    buried: int
    """As `Features.partnered` gives them. A buried card counts only if it is not built on."""


class Features:
    def __init__(self, model: Model) -> None:
        self._model, self._rules = model, model.rules
        lets_move = model.builds if model.rules.foundations else partial(is_partner, model.rules)
        self._serves = [
            sum(lets_move(card, other) << 8 * card for card in DECK) for other in DECK
        ] + [0] * (FACE_DOWN + 1)
        self._columns = Memo(self._column)
        self._partnered = Memo(self.partnered)
        self._suits = [SUIT_LETTERS.index(name[1]) for name in self._rules.foundations]
        self._stock_size = max(1, len(self._rules.start(1).stock))

    def partnered(self, cards: bytes) -> int:
        """A byte for each card of the deck: how many of these are its partners."""
        return sum(map(self._serves.__getitem__, cards))

    def of(self, state: State, unseen: bytes, *, draws: bool) -> list[int]:
        """`draws` says that the stock is to be used next."""
        columns, cells, _, talon, drawn, passes, reserve = state
        rules, stock = self._rules, len(talon) - drawn
        stage = -(-(stock if rules.passes else len(talon)) * (_STAGES - 1) // self._stock_size)
        stage = min(stage, _STAGES - 1)
        open_columns = self._model.open_columns(state)
        tops = b"".join([columns[index][-1:] for index in open_columns])
        new_cards = min(tops.count(UNKNOWN) + (reserve[-1:] == bytes([UNKNOWN])), 5)
        gaps = 0 if rules.covers else columns.count(b"")
        rows = [
            _STAGE + 2 * stage + draws,
            _NEW_CARDS + 2 * new_cards + (UNKNOWN in talon),
            _FREE_SPACE + 5 * min(gaps, 4) + min(len(rules.cells) - len(cells), 4),
            *[_GAP + 2 * stage + (gap > 0) for gap in range(gaps)],
            *[_RESERVE + depth for depth in _BY_DEPTH[: len(reserve)]],
        ]
        if rules.table.waste and rules.passes:
            rows.append(_PASSES_LEFT + _STAGES * min(rules.passes - passes - 1, 2) + stage)
            rows += [_STOCK + depth for depth in _BY_DEPTH[:stock]]
            if not rules.waste_takes:
                rows += [_WASTE + depth for depth in _BY_DEPTH[:drawn]]
        if rules.foundations:
            return rows + self._of_building(state, unseen, stage)
        if rules.waste_takes and drawn and talon[drawn - 1] != UNKNOWN and not draws:
            followers = _counts(self._partnered[unseen])[talon[drawn - 1]]
            rows.append(_FOLLOWERS + 9 * min(new_cards, 3) + min(followers, 8))
        return rows + self._of_clearing(state, unseen, tops)

    def _of_building(self, state: State, unseen: bytes, stage: int) -> list[int]:
        columns, cells, homes, talon, drawn, _, reserve = state
        stops = self._model.talon.stops(state)
        in_reach = cells + reserve[-1:] + bytes([talon[end - 1] for end, _, _ in stops if end])
        known = [self._columns[column, stage] for column in columns if column]
        on_top = _counts(sum([column.top for column in known]))
        buried = _counts(sum([column.buried for column in known]))
        spare, to_come = _counts(self.partnered(in_reach)), _counts(self._partnered[unseen])
        heights, home_of = self._model.heights, dict(zip(self._suits, homes, strict=True))
        rows = [_HOME + size for size in homes]
        for column in known:
            rows += column.rows
            for card, case in column.heads:
                partners = (case * 2 + (on_top[card] > 0)) * 3 + min(spare[card], 2)
                partners = (partners * 3 + min(to_come[card], 2)) * 2 + (buried[card] > 0)
                from_home = min(abs(heights[card] - home_of[card // 13]), 4)
                rows += _HEAD_PARTNERS + partners, _HEAD_FROM_HOME + 5 * case + from_home
        for index, card in enumerate(talon):
            if card != UNKNOWN:
                place = 0 if card in in_reach else 1 if index >= drawn else 2 + (drawn - index > 4)
                from_home = min(abs(heights[card] - home_of[card // 13]), 6)
                rows.append(_SPARE + (place * 7 + from_home) * 2 + (on_top[card] > 0))
        return rows + self._of_wanted(state, in_reach)

    def _of_wanted(self, state: State, in_reach: bytes) -> list[int]:
        foundations = self._rules.table.foundations
        if foundations and foundations.whole_suits:
            return []
        table, rows = b"\xff".join([*state[0], b""]), []
        for its_suit, size in zip(self._suits, state[2], strict=True):
            for ahead in range(min(2, 13 - size)):
                card = card_of(self._model.base + size + ahead, its_suit)
                if card in in_reach:
                    where = 7
                elif (at := table.find(card)) >= 0:
                    where = min(table.index(0xFF, at) - at - 1, 6)
                else:
                    where = 8 if card in state[3] else 9
                rows.append(_WANTED + 10 * ahead + where)
        return rows

    def _column(self, key: tuple[bytes, int]) -> _Column:
        (column, stage), builds, heights = key, self._model.builds, self._model.heights
        face_up = bytes(card for card in column if card < UNKNOWN)
        down = min(sum(card >= FACE_DOWN for card in column), 6)
        starts = [
            at for at, card in enumerate(face_up) if not (at and builds(card, face_up[at - 1]))
        ]
        runs = [
            at for at, card in enumerate(face_up) if at in starts or card + 1 != face_up[at - 1]
        ]
        rows = [
            _FACE_DOWN + 7 * stage + down,
            _BREAKS + 8 * stage + min(len(starts), 7),
            _TO_DIG + 6 * down + min(len(starts), 5),
            *[_TOP_RANK + heights[card] for card in face_up[-1:]],
        ]
        if self._rules.tableau.move == "runs in suit":
            rows.append(_SUIT_CHANGES + 6 * stage + min(len(runs) - len(starts), 5))
            rows += [
                _RUN + b - a - 1 for a, b in zip(runs, [*runs[1:], len(face_up)], strict=False)
            ]
        heads = []
        for at in starts:
            card, lies_on = face_up[at], 2 if at else int(len(face_up) < len(column))
            heads.append((card, 2 * lies_on + (at == starts[-1])))
            rows.append(_HEAD_RANK + 13 * heads[-1][1] + heights[card])
            for under in face_up[:at]:
                if (above := heights[card] - heights[under]) > 0:
                    rows.append(_BLOCKER + 4 * (suit(card) == suit(under)) + min(above // 3, 3))
        free = bytes(face_up[at - 1] for at in starts[1:])
        return _Column(rows, heads, self.partnered(column[-1:]), self.partnered(free))

    def _of_clearing(self, state: State, unseen: bytes, tops: bytes) -> list[int]:
        columns, cells, _, talon, drawn, passes, reserve = state
        rules, table, rows = self._rules, b"".join(columns), []
        is_last_pass = rules.passes == passes + 1
        spare = talon[drawn if rules.waste_takes and is_last_pass else 0 :] + cells + reserve
        to_come = _counts(self.partnered(spare) + self._partnered[unseen])
        on_top, on_table = _counts(self.partnered(tops)), _counts(self.partnered(table))
        open_columns = self._model.open_columns(state)
        for index, column in enumerate(columns):
            is_covered = index not in open_columns
            if rules.covers and column:
                rows.append(_PLACE + 2 * min(index, 31) + is_covered)
            for at, card in enumerate(column):
                if card < UNKNOWN:
                    depth = 5 if is_covered else min(len(column) - 1 - at, 4)
                    partners = 3 * min(to_come[card], 6) + min(on_top[card], 2)
                    rows.append(_TO_CLEAR + 21 * depth + partners)
                    if at and self._serves[column[at - 1]] >> 8 * card & 1:
                        rows.append(_ON_PARTNER + min(depth, 4))
        for card, count in Counter(card % 13 for card in table if card < UNKNOWN).items():
            partners = 7 * min(to_come[card], 8) + min(on_table[card], 6)
            rows.append(_DEMAND + 63 * min(count - 1, 3) + partners)
        return rows


def _counts(partnered: int) -> bytes:
    return partnered.to_bytes(len(DECK), "little")
