"""Aces Up with every card known: depth first, a turn at a time.

Each card has a bit, in the order in which the cards reach the table. A card is only ever put on
older cards or in a gap, so a column is a set of bits and its top card is the highest. The four
lowest bits are the columns' floors: a column that shows its floor is a gap.
"""

from game.advice.search import Search
from game.advice.solver.effort import Effort, Trail, steps_of
from game.advice.solver.patterns import Columns, Patterns
from game.cards import ACE, UNSEEN, rank, suit
from game.rules.aces_up import AcesUp, discards, strength
from game.table import COLUMNS, DRAW, Move, Position

FLOORS = 4
_DEAL = 0
"""In a trail, in place of the card that moves."""


class AcesUpSearch:
    def __init__(self, rules: AcesUp, start: Position, effort: Effort, *, lone_moves: bool) -> None:
        self._rules, self._start, self._effort = rules, start, effort
        self._lone_moves = lone_moves
        on_table = [card for pile in start.columns for card in pile]
        # Tables are indexed by a column's bit length, which names its top card.
        self._cards = [UNSEEN] * (1 + FLOORS) + on_table + list(reversed(start.stock))
        self._bits = [1 << index >> 1 for index in range(len(self._cards))]
        bit_of = dict(zip(self._cards[1 + FLOORS :], self._bits[1 + FLOORS :], strict=True))
        self._aces = sum(bit for card, bit in bit_of.items() if rank(card) == ACE)
        self._movers = self._aces if rules.only_aces_move else sum(bit_of.values())
        beaters, higher = {UNSEEN: 0}, [0] * 4
        for card in sorted(bit_of, key=strength, reverse=True):
            beaters[card] = higher[suit(card)]
            higher[suit(card)] |= bit_of[card]
        self._beaters = [beaters[card] for card in self._cards]
        self._columns = [
            sum(map(bit_of.__getitem__, pile), 1 << floor)
            for floor, pile in enumerate(start.columns)
        ]
        self._deals = self._bits[1 + FLOORS + len(on_table) :: 4]
        self._patterns = [Patterns() for _ in self._deals]
        self._size_of_win = FLOORS + self._aces.bit_count()
        self._least_left = self._left_by_last_deal()

    def run(self) -> Search[bool]:
        """Search, and say whether no better line than the effort's can exist."""
        if self._effort.bar > self._least_left:
            yield from self._play_turn(self._discard(*self._columns), 0, None)
        return self._effort.bar <= self._least_left or not self._effort.is_spent

    def line(self) -> Search[list[Move]]:
        """The best trail as moves, with the discards that the search takes for granted."""
        position, line = self._start, []
        for top, gap in [*steps_of(self._effort.trail), (None, 0)]:
            while waiting := discards(position):
                line.append(waiting[0])
                position = self._rules.apply(position, waiting[0])
            if top is not None:
                line.append(DRAW if top == _DEAL else Move(self._cards[top], COLUMNS[gap]))
                position = self._rules.apply(position, line[-1])
            yield
        return line

    def _left_by_last_deal(self) -> int:
        """A last deal of four suits offers no discard and leaves no gap, so its cards all stay."""
        last = self._start.stock[:4]
        if len({suit(card) for card in last}) < 4:
            return 0
        return sum(rank(card) != ACE for card in last)

    def _play_turn(self, first: Columns, turn: int, trail: Trail) -> Search[tuple[int, int]]:
        """The fewest bits that the columns can end with, and the cards that came to the top.

        Both are of no use if the search is over by then.
        """
        effort = self._effort
        ends = {first: trail}
        uncovered = yield from self._explore(ends)
        ranked = sorted(ends, key=self._clutter) if len(ends) > 1 else [first]
        if turn == len(self._deals):
            size = min(map(_size, ranked))
            if size - self._size_of_win < effort.bar:
                best = min(ends, key=_size)
                effort.record(size - self._size_of_win, ends[best])
            return size, uncovered
        patterns, dealt, fewest = self._patterns[turn], self._deals[turn], 99
        for end in ranked:
            if effort.spend(1):
                yield
            if effort.is_spent or effort.bar <= self._least_left:
                break
            a, b, c, d = end
            size = (a | b | c | d).bit_count()
            known = patterns.find(end)
            if known and size + known[0] - self._size_of_win >= effort.bar:
                final, needed = size + known[0], known[1]
            else:
                after = self._discard(a | dealt, b | dealt << 1, c | dealt << 2, d | dealt << 3)
                final, needed = yield from self._play_turn(after, turn + 1, (ends[end], _DEAL, 0))
                if not known:
                    patterns.add(end, needed, final - size)
            uncovered |= needed
            if final < fewest:
                fewest = final
        return fewest, uncovered

    def _explore(self, ends: dict[Columns, Trail]) -> Search[int]:
        """Add every way to use the gaps, by the fewest moves. Returns what came to the top."""
        bits, movers, effort = self._bits, self._movers, self._effort
        uncovered = 0
        queue = list(ends)
        for columns in queue:
            a, b, c, d = columns
            tops = a.bit_length(), b.bit_length(), c.bit_length(), d.bit_length()
            showing = bits[tops[0]] | bits[tops[1]] | bits[tops[2]] | bits[tops[3]]
            uncovered |= showing
            gaps = _GAPS[showing & 15]
            if not gaps:
                continue
            trail = ends[columns]
            for source, top in enumerate(tops):
                card = bits[top]
                if not card & movers:
                    continue
                rest = columns[source] ^ card
                is_lone = rest < 16
                if is_lone and not self._lone_moves:
                    uncovered |= rest  # That the floor is next is what forbids the move.
                    continue
                for gap in gaps:
                    moved = [a, b, c, d]
                    moved[source] = rest
                    moved[gap] |= card
                    after = self._discard(*moved)
                    if after not in ends:
                        ends[after] = trail, top, gap
                        queue.append(after)
            if effort.spend(1):
                yield
                if effort.is_spent:
                    break
        return uncovered

    def _discard(self, a: int, b: int, c: int, d: int) -> Columns:
        """Make every discard.

        Waiting gains nothing: the stock refuses until they are made, and whatever a beaten card
        could beat, its beater beats too.
        """
        bits, beaters = self._bits, self._beaters
        w, x, y, z = a.bit_length(), b.bit_length(), c.bit_length(), d.bit_length()
        while True:
            showing = bits[w] | bits[x] | bits[y] | bits[z]
            if beaters[w] & showing:
                a ^= bits[w]
                w = a.bit_length()
            elif beaters[x] & showing:
                b ^= bits[x]
                x = b.bit_length()
            elif beaters[y] & showing:
                c ^= bits[y]
                y = c.bit_length()
            elif beaters[z] & showing:
                d ^= bits[z]
                z = d.bit_length()
            else:
                return a, b, c, d

    def _clutter(self, columns: Columns) -> int:
        """Lower is more promising: few cards, and few of them under an Ace."""
        clutter = 0
        for column in columns:
            clutter += column.bit_count() * 2
            if aces := column & self._aces:
                clutter += (column & (1 << aces.bit_length() - 1) - 16).bit_count()
        return clutter


_GAPS = [[gap for gap in range(4) if floors >> gap & 1] for floors in range(16)]


def _size(columns: Columns) -> int:
    return sum(columns).bit_count()
