"""Acme, Classic Acme and Coyote with every card known: build in suit, turn one, two passes.

A column is an unbroken run of one suit, so two sets of cards describe all four, in no order: the
cards on the table, and those of them that are at the bottom of a column. No card is taken back
from a foundation: only the card beneath it there could be built on it.
"""

from typing import TypeAlias

from game.advice.search import Search
from game.advice.solver.effort import Trail
from game.advice.solver.frontier import Node, emptied
from game.advice.solver.lanes import BITS, KINGS, Stack, can_unwind, stack_of
from game.advice.solver.steps import BUILD, GAP, HOME
from game.rules.canfield import Canfield
from game.table import Position

State: TypeAlias = tuple[int, int, int, int, int, tuple[int, ...], int]
"""Table, bottoms, cards that the foundations want next, cards left, size of the reserve, talon
(the waste and then the stock, in drawing order), and time (the waste's size, plus LAST_PASS)."""

LAST_PASS = 64
P = [3, 6, 1, 1, 0]


class InSuit:
    bits = BITS

    def __init__(self, rules: Canfield, start: Position) -> None:
        self._start = start
        self._left = rules.cards_left(start)
        self._runs_move, self._refills = rules.spec.runs_move, rules.spec.refills
        self._reserve = [BITS[card] for card in start.reserve]
        self._reserve_stack: Stack = stack_of(self._reserve)
        self._earliest: dict[int, int] = {}

    def first(self) -> list[Node[State]]:
        start = self._start
        table = sum(BITS[card] for pile in start.columns for card in pile)
        bottoms = sum(BITS[pile[0]] for pile in start.columns if pile)
        wanted = sum(BITS[pile[-1]] >> 1 for pile in start.foundations)
        talon = tuple(BITS[card] for card in start.waste + start.stock[::-1])
        time = len(start.waste) + LAST_PASS * (start.pass_number > 1)
        nodes: list[Node[State]] = []
        self._add(nodes, None, table, bottoms, wanted, self._left, len(start.reserve), talon, time)
        return nodes

    def forget(self) -> Search[None]:
        return emptied(self._earliest)

    def children(self, state: State, trail: Trail, bar: int) -> list[Node[State]]:
        table, bottoms, wanted, left, reserved, talon, time = state
        nodes: list[Node[State]] = []
        if self._earliest[table | bottoms << 56 | wanted << 112 | reserved << 168] < time:
            return nodes
        waste = talon[: time - LAST_PASS] if time > LAST_PASS else ()
        if not can_unwind(table, self._reserve_stack, reserved, waste, bar):
            return nodes
        add = self._add
        has_gap = bottoms.bit_count() < 4
        builds = table << 1
        free = builds if self._runs_move else _on_kings(table, bottoms)

        def place(card: int, reserved: int, talon: tuple[int, ...], time: int) -> None:
            if card & builds:
                add(nodes, (trail, card, BUILD), table | card, bottoms, wanted, left, reserved, talon, time)
            if has_gap:
                add(nodes, (trail, card, GAP), table | card, bottoms | card, wanted, left, reserved, talon, time)

        if not self._runs_move:
            tops = table & ~((table ^ bottoms) >> 1)
            movers = tops & bottoms & builds
            if has_gap:
                movers |= tops & ~bottoms & ~(free >> 1)
            while movers:
                card = movers & -movers
                movers ^= card
                step = trail, card, BUILD if card & bottoms else GAP
                add(nodes, step, table, bottoms ^ card, wanted, left, reserved, talon, time)
        if reserved:
            place(self._reserve[reserved - 1], reserved - 1, talon, time)
        playable = -1 if has_gap else builds | wanted
        top = max(time % LAST_PASS - 1, 0)
        for index in range(top, len(talon)) if time >= LAST_PASS else range(top - len(talon), top):
            card = talon[index]
            if card & playable:
                if time >= LAST_PASS or index >= 0:
                    then = index + LAST_PASS
                else:
                    then = index = index + len(talon)
                if card & (wanted | free):
                    add(nodes, trail, table, bottoms, wanted, left, reserved, talon, then + 1)
                    break
                place(card, reserved, talon[:index] + talon[index + 1 :], then)
        return nodes

    def _add(self, nodes: list[Node[State]], trail: Trail, table: int, bottoms: int, wanted: int, left: int, reserved: int, talon: tuple[int, ...], time: int) -> None:
        reserve, runs_move = self._reserve, self._runs_move
        while True:
            if cards := table & wanted:
                table ^= cards
                bottoms &= table
                wanted ^= cards | cards >> 1
                left -= cards.bit_count()
                trail = trail, cards, HOME
                continue
            if reserved and self._refills and bottoms.bit_count() < 4:
                reserved -= 1
                table |= reserve[reserved]
                bottoms |= reserve[reserved]
                continue
            if runs_move:
                free = table << 1
                cards = free & bottoms
            else:
                free = _on_kings(table, bottoms)
                cards = free & bottoms & ~((table ^ bottoms) >> 1)
            if cards:
                bottoms ^= cards
                trail = trail, cards, BUILD
                continue
            free |= wanted
            if reserved and reserve[reserved - 1] & free:
                reserved -= 1
                card = reserve[reserved]
            elif (waste := time % LAST_PASS) and talon[waste - 1] & free:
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
        key = table | bottoms << 56 | wanted << 112 | reserved << 168
        if self._earliest.get(key, 999) > time:
            self._earliest[key] = time
            waste = time % LAST_PASS
            stage = (63 if time >= LAST_PASS else 31) - min(31, len(talon) - waste)
            cost = P[0] * reserved + P[1] * bottoms.bit_count() + P[2] * left + P[3] * len(talon) + P[4] * (bottoms & ~KINGS).bit_count()
            nodes.append((stage, cost, left, trail, (table, bottoms, wanted, left, reserved, talon, time)))


def _on_kings(table: int, bottoms: int) -> int:
    """The cards that would go on a column that starts with a King."""
    linked = table ^ (bottoms & ~KINGS)
    return (linked + KINGS) & ~(linked | KINGS)
