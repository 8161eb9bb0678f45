"""Canfield with every card known: alternating colours, turn three, any number of passes."""

from game.advice.acme.steps import BUILD, GAP, HOME, line_of
from game.advice.alternating.bottleneck import try_to_refute
from game.advice.alternating.twins import (
    ALL,
    State,
    bits_of,
    fewest_bottoms,
    reach_of,
    safe_for,
    state_of,
    uncovered_of,
    wanted_by,
)
from game.advice.search.effort import Effort, LineToCome, Trail
from game.advice.search.frontier import Node, explore
from game.rules import Rules
from game.table import Position
from game.work import Work

# What a node costs, beside 1 for each card left. They order the search and decide no verdict.
_RESERVE_CARD_COST = 2
_COLUMN_COST = 1


def search(rules: Rules, start: Position, effort: Effort) -> Work[LineToCome]:
    if effort.to_beat == 1:
        yield from try_to_refute(start, effort)
    space = Alternating(start)
    yield from explore(space, effort)
    return line_of(rules, start, effort.trail, space.bits)


class Alternating:
    nodes_a_visit = 1

    def __init__(self, start: Position) -> None:
        self._start = start
        self.bits = bits_of(start)
        self._reserve = [self.bits[card] for card in start.reserve]
        self._wants: dict[int, tuple[int, int]] = {}
        self.met: dict[int, int] = {}
        """The reach tried with each layout. Where the stock stands after a card is played from it
        depends only on the card, so each is tried once."""

    def first(self) -> list[Node[State]]:
        return self._settled(None, state_of(self._start, self.bits))

    def children(self, state: State, trail: Trail, to_beat: int) -> list[Node[State]]:
        table, bottoms, home, reserved, talon, reach = state
        nodes = []
        wanted, safe = self._wants[home]
        uncovered = uncovered_of(table, bottoms)
        builds = uncovered >> 4
        has_gap = bottoms.bit_count() < 4
        cards = table & wanted & (ALL if has_gap else uncovered)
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
        cards = (reach | top) & (ALL if has_gap else wanted | builds)
        while cards:
            card = cards & -cards
            cards ^= card
            if card == top:
                rest = reserved - 1, talon, reach
            else:
                index = talon.index(card)
                shorter = talon[:index] + talon[index + 1 :]
                rest = reserved, shorter, reach_of(shorter, index)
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
                bottoms = fewest_bottoms(table)
            elif bottoms.bit_count() < 4:
                reserved -= 1
                table |= reserve[reserved]
                bottoms |= reserve[reserved]
                continue
            safe = (self._wants.get(home) or self._learn_wants(home))[1]
            if table & safe and (cards := table & safe & uncovered_of(table, bottoms)):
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
        cost = _RESERVE_CARD_COST * reserved + _COLUMN_COST * bottoms.bit_count() + left
        return [(stage, cost, left, trail, (table, bottoms, home, reserved, talon, reach))]

    def _learn_wants(self, home: int) -> tuple[int, int]:
        self._wants[home] = wanted_by(home), safe_for(home)
        return self._wants[home]
