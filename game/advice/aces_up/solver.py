"""Aces Up with every card known: depth first, a turn at a time.

Each card has a bit, in the order in which the cards reach the table. A card is only ever put on
older cards or in a gap, so a column is a set of bits and its top card is the highest. The four
lowest bits are the columns' floors: a column that shows its floor is a gap.
"""

from typing import TypeAlias

from game.advice.aces_up.patterns import Columns, Patterns
from game.advice.search.columns import COLUMNS
from game.advice.search.effort import Effort, LineToCome, Trail, steps_of
from game.advice.search.freeing import then_freeing
from game.cards import ACE, UNSEEN, rank, suit
from game.rules import Rules
from game.rules.legality import strength
from game.table import DRAW, Move, Position
from game.work import Work

Outcome: TypeAlias = tuple[int, int]
"""A size (a count of bits) that no line ends below, and the cards that came to the top."""

_FLOORS = 0b1111
_GAPS = [[gap for gap in range(4) if floors >> gap & 1] for floors in range(_FLOORS + 1)]
_HUGE = 99
_DEAL = 0
"""In a trail, in place of the card that moves."""


def search(rules: Rules, start: Position, effort: Effort, *, lone_moves: bool) -> Work[LineToCome]:
    turns = _DepthFirst(rules, start, effort, lone_moves=lone_moves)
    yield from turns.run()
    return turns.line()


class _DepthFirst:
    def __init__(self, rules: Rules, start: Position, effort: Effort, *, lone_moves: bool) -> None:
        self._rules, self._start, self._effort = rules, start, effort
        self._lone_moves = lone_moves
        cards = [card for pile in start.columns for card in pile] + list(reversed(start.stock))
        bit_of = {card: 1 << index for index, card in enumerate(cards, 4)}
        beaters, higher = {UNSEEN: 0}, [0] * 4
        for card in sorted(cards, key=strength, reverse=True):
            beaters[card] = higher[suit(card)]
            higher[suit(card)] |= bit_of[card]
        # These three are indexed by a column's bit length, which names its top card.
        self._cards = [UNSEEN] * 5 + cards
        self._bits = [1 << length >> 1 for length in range(len(self._cards))]
        self._beaters = [beaters[card] for card in self._cards]
        self._aces = sum(bit_of[card] for card in cards if rank(card) == ACE)
        self._movers = self._aces if rules.spec.only_aces_move else ~_FLOORS
        self._size_of_win = (_FLOORS | self._aces).bit_count()
        self._columns = [
            sum((bit_of[card] for card in pile), 1 << floor)
            for floor, pile in enumerate(start.columns)
        ]
        self._deals = [bit_of[card] for card in start.stock[::-4]]
        self._patterns = [Patterns() for _ in self._deals]
        self._searched: list[dict[Columns, Outcome]] = [{} for _ in range(len(self._deals) + 1)]

    def run(self) -> Work[None]:
        return then_freeing(self._search(), [*self._searched, self._patterns])

    def _search(self) -> Work[None]:
        yield from self._play_turn(self._discard(*self._columns), 0, None)
        if not self._effort.is_over:
            self._effort.rule_out(self._effort.to_beat)

    def line(self) -> Work[list[Move]]:
        """The best trail as moves, with the discards that the search takes for granted."""
        position, line = self._start, []
        for top, gap in [*steps_of(self._effort.trail), (None, 0)]:
            while waiting := self._rules.discardable(position):
                line.append(waiting[0])
                position = self._rules.apply(position, waiting[0])
            if top is not None:
                line.append(DRAW if top == _DEAL else Move(self._cards[top], COLUMNS[gap]))
                position = self._rules.apply(position, line[-1])
            yield
        return line

    def _play_turn(self, first: Columns, turn: int, trail: Trail) -> Work[Outcome]:
        """Search on from the discards after a deal. Once the effort is over, outcomes are void."""
        effort, searched = self._effort, self._searched[turn]
        ends = {first: trail}
        fewest, uncovered = yield from self._use_gaps(ends, searched)
        if turn == len(self._deals):
            best = min(ends, key=_size)
            fewest = min(fewest, _size(best))
            if _size(best) - self._size_of_win < effort.to_beat:
                effort.record(_size(best) - self._size_of_win, ends[best])
        else:
            patterns, dealt = self._patterns[turn], self._deals[turn]
            for end in (yield from self._ranked(ends)) if len(ends) > 1 else ends:
                if effort.spend(1):
                    yield
                if effort.is_over:
                    break
                a, b, c, d = end
                size = (a | b | c | d).bit_count()
                known = patterns.find(end)
                if known and size + known[0] - self._size_of_win >= effort.to_beat:
                    final, needed = size + known[0], known[1]
                else:
                    after = self._discard(a | dealt, b | dealt << 1, c | dealt << 2, d | dealt << 3)
                    final, needed = self._searched[turn + 1].get(after) or (
                        yield from self._play_turn(after, turn + 1, (ends[end], _DEAL, 0))
                    )
                    if not known:
                        patterns.add(end, needed, final - size)
                    if not needed & dealt - 1 and not effort.is_over:
                        # No older card came to light, so every line meets this same ending.
                        effort.rule_out(final - size - (self._aces & -dealt).bit_count())
                uncovered |= needed
                if final < fewest:
                    fewest = final
        # Each of these can do no better than the first, which leads to it.
        searched.update(dict.fromkeys(ends, (fewest, uncovered)))
        return fewest, uncovered

    def _use_gaps(
        self, ends: dict[Columns, Trail], searched: dict[Columns, Outcome]
    ) -> Work[Outcome]:
        """Add every new way to end the turn, each by the fewest moves."""
        bits, movers, effort = self._bits, self._movers, self._effort
        fewest, uncovered = _HUGE, 0
        queue = list(ends)
        for columns in queue:
            a, b, c, d = columns
            tops = a.bit_length(), b.bit_length(), c.bit_length(), d.bit_length()
            showing = bits[tops[0]] | bits[tops[1]] | bits[tops[2]] | bits[tops[3]]
            uncovered |= showing
            gaps = _GAPS[showing & _FLOORS]
            if not gaps:
                continue
            for source, top in enumerate(tops):
                card = bits[top]
                if not card & movers:
                    continue
                rest = columns[source] ^ card
                is_lone = rest <= _FLOORS
                if is_lone and not self._lone_moves:
                    uncovered |= rest  # That the floor comes next is what forbids the move.
                    continue
                for gap in gaps:
                    moved = [a, b, c, d]
                    moved[source] = rest
                    moved[gap] |= card
                    w, x, y, z = moved
                    after = (w, x, y, z) if is_lone else self._discard(w, x, y, z)
                    if after in ends:
                        continue
                    if known := searched.get(after):
                        fewest = min(fewest, known[0])
                        uncovered |= known[1]
                    else:
                        ends[after] = ends[columns], top, gap
                        queue.append(after)
            if effort.spend(1):
                yield
                if effort.is_over:
                    break
        return fewest, uncovered

    def _ranked(self, ends: dict[Columns, Trail]) -> Work[list[Columns]]:
        """The most promising first: few cards, and few of them under an Ace."""
        clutters = {}
        for columns in ends:
            clutter = 0
            for column in columns:
                clutter += column.bit_count()
                if aces := column & self._aces:
                    clutter += (column & (1 << aces.bit_length() - 1) - 1).bit_count() - 1
            clutters[columns] = clutter
            if len(clutters) % 200 == 0:
                yield
        return sorted(ends, key=clutters.__getitem__)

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


def _size(columns: Columns) -> int:
    return sum(columns).bit_count()
