"""Acme, Classic Acme and Coyote with every card known: build in suit, turn one, two passes.

A column is an unbroken run of one suit, so two sets of cards describe all four, in no order: the
cards on the table, and those of them that are at the bottom of a column. No card is taken back
from a foundation: only the card beneath it there could be built on it.
"""

from functools import lru_cache, partial
from typing import TypeAlias

from game.advice.acme.steps import BUILD, GAP, HOME, line_of
from game.advice.in_suit.card_sets import BITS, KINGS, can_unwind, stack_of
from game.advice.search.effort import Effort, LineToCome, Trail
from game.advice.search.frontier import Node, explore
from game.rules import Rules
from game.table import Position
from game.work import Work

State: TypeAlias = tuple[int, int, int, int, int, tuple[int, ...], int]
"""Table, bottoms, cards that the foundations want next, cards left, size of the reserve, talon
(the waste and then the stock, in drawing order), and time (the waste's size, plus LAST_PASS)."""

LAST_PASS = 64
_NEVER = 2 * LAST_PASS
_FULL_STOCK = 31

# What a node costs, beside 1 for each card left and 1 more if it is in the talon. They order the
# search and decide no verdict.
_RESERVE_CARD_COST = 3
_COLUMN_COST = 2


def search(rules: Rules, start: Position, effort: Effort) -> Work[LineToCome]:
    yield from explore(InSuit(rules, start), effort)
    return line_of(rules, start, effort.trail, BITS)


class InSuit:
    nodes_a_visit = 1

    def __init__(self, rules: Rules, start: Position) -> None:
        self._start = start
        self._left = rules.cards_left(start)
        self._runs_move, self._refills = rules.spec.runs_move, rules.spec.refills
        self._reserve = [BITS[card] for card in start.reserve]
        # Over a third of the nodes differ from a recent one only in how the columns are split.
        self._can_unwind = lru_cache(512)(partial(can_unwind, stack_of(self._reserve)))
        self.met: dict[int, int] = {}
        """The earliest time of each layout. Turning the stock leads from it to any later one."""

    def first(self) -> list[Node[State]]:
        start = self._start
        table = sum(BITS[card] for pile in start.columns for card in pile)
        bottoms = sum(BITS[pile[0]] for pile in start.columns if pile)
        wanted = sum(BITS[pile[-1]] >> 1 for pile in start.foundations)
        talon = tuple(BITS[card] for card in start.waste + start.stock[::-1])
        time = len(start.waste) + LAST_PASS * (start.pass_number > 1)
        state = table, bottoms, wanted, self._left, len(start.reserve), talon, time
        return self._settled(None, state)

    def children(self, state: State, trail: Trail, to_beat: int) -> list[Node[State]]:
        table, bottoms, wanted, left, reserved, talon, time = state
        if self.met[table | bottoms << 56 | wanted << 112 | reserved << 168] < time:
            return []
        last_waste = talon[: time - LAST_PASS] if time > LAST_PASS else ()
        if not self._can_unwind(table, reserved, last_waste, to_beat):
            return []
        nodes = []
        has_gap = bottoms.bit_count() < 4
        builds = table << 1
        costless = builds if self._runs_move else _on_kings(table, bottoms)
        if not self._runs_move:
            # A lone card joins its run, or a top card leaves one that may yet have to move.
            movers = bottoms & builds | (~bottoms & ~(costless >> 1) if has_gap else 0)
            movers &= table & ~((table ^ bottoms) >> 1)
            while movers:
                card = movers & -movers
                movers ^= card
                state = table, bottoms ^ card, wanted, left, reserved, talon, time
                nodes += self._settled((trail, card, BUILD if card & bottoms else GAP), state)

        playable = -1 if has_gap else builds | wanted
        plays = []
        if reserved and self._reserve[reserved - 1] & playable:
            plays.append((self._reserve[reserved - 1], reserved - 1, talon, time))
        top = max(time % LAST_PASS - 1, 0)
        # On the first pass, negative indexes are the rest of it, and the others are the last pass.
        for index in range(top, len(talon)) if time >= LAST_PASS else range(top - len(talon), top):
            card = talon[index]
            if not card & playable:
                continue
            if index < 0:
                then = index = index + len(talon)
            else:
                then = index + LAST_PASS
            if card & (wanted | costless):  # It will be played, so the stock never gets past it.
                state = table, bottoms, wanted, left, reserved, talon, then + 1
                nodes += self._settled(trail, state)
                break
            plays.append((card, reserved, talon[:index] + talon[index + 1 :], then))
        for card, reserved, talon, time in plays:
            # A card that builds need not be tried in a gap: it can move there next.
            where, bottom = (BUILD, 0) if card & builds else (GAP, card)
            state = table | card, bottoms | bottom, wanted, left, reserved, talon, time
            nodes += self._settled((trail, card, where), state)
        return nodes

    def _settled(self, trail: Trail, state: State) -> list[Node[State]]:
        """The node after every move that cannot hurt, unless it has been met.

        A card that fits its foundation goes there: nothing is left to build on it. Building is
        costless if the run can still move afterwards, or starts with a King and never has to.
        A refill that follows does no harm: from its column, the card has every move that it had.
        """
        table, bottoms, wanted, left, reserved, talon, time = state
        reserve = self._reserve
        while True:
            if cards := table & wanted:
                table ^= cards
                bottoms &= table
                wanted ^= cards | cards >> 1
                left -= cards.bit_count()
                trail = trail, cards, HOME
                continue
            if self._refills and reserved and bottoms.bit_count() < 4:
                reserved -= 1
                table |= reserve[reserved]
                bottoms |= reserve[reserved]
                continue
            if self._runs_move:
                costless = table << 1
                cards = costless & bottoms
            else:
                costless = _on_kings(table, bottoms)
                cards = costless & bottoms and costless & bottoms & ~((table ^ bottoms) >> 1)
            if cards:
                bottoms ^= cards
                trail = trail, cards, BUILD
                continue
            safe = costless | wanted
            if reserved and reserve[reserved - 1] & safe:
                reserved -= 1
                card = reserve[reserved]
            elif (waste := time % LAST_PASS) and talon[waste - 1] & safe:
                card = talon[waste - 1]
                talon = talon[: waste - 1] + talon[waste:]
                time -= 1
            else:
                break
            if card & wanted:
                wanted ^= card | card >> 1
                left -= 1
                trail = trail, card, HOME
            else:
                table |= card
                trail = trail, card, BUILD
        layout = table | bottoms << 56 | wanted << 112 | reserved << 168
        if self.met.get(layout, _NEVER) <= time:
            return []
        self.met[layout] = time
        stage = max(0, _FULL_STOCK - len(talon) + time % LAST_PASS)
        if time >= LAST_PASS:
            stage += _FULL_STOCK + 1
        cost = _RESERVE_CARD_COST * reserved + _COLUMN_COST * bottoms.bit_count()
        cost += left + len(talon)
        return [(stage, cost, left, trail, (table, bottoms, wanted, left, reserved, talon, time))]


def _on_kings(table: int, bottoms: int) -> int:
    """The cards that would go next on a column that starts with a King."""
    linked = table ^ (bottoms & ~KINGS)
    return (linked + KINGS) & ~(linked | KINGS)
