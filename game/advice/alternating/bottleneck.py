"""An easier Canfield, whose far smaller search refutes many deals that the real one cannot.

Turning in threes is strictest at the front of the talon, where few earlier cards can be taken out
to shift the count. A lost deal is often stuck there, while the cards behind offer endless moves
that change nothing. Here those cards are free: each goes to its foundation as soon as it fits, and
yet links two cards in a column whenever that helps. Every real line is also a line of this game.
So if the reserve cannot be emptied here, there is no win.
"""

from game.advice.alternating.twins import State, bits_of, can_link, reach_of, state_of, wanted_by
from game.advice.search.effort import Effort, Trail
from game.advice.search.frontier import Node, explore
from game.table import Position
from game.work import Work

_FRONTS = (6, 12)
"""How many cards are not free: two turns of the stock, then four, which refutes more for more."""
_SHARE_OF_BUDGET = 0.15
"""The most that each try may take from the real search."""


def try_to_refute(start: Position, effort: Effort) -> Work[None]:
    for front in _FRONTS:
        if effort.is_over or not start.reserve or len(start.waste + start.stock) <= front:
            return
        easier = Effort(int(effort.budget * _SHARE_OF_BUDGET), to_beat=1)
        yield from explore(Bottleneck(start, front), easier)
        effort.spend(easier.nodes)
        if easier.is_proved and not easier.has_line:
            effort.rule_out(1)


class Bottleneck:
    """Its score is the size of the reserve, and its states leave out the free cards."""

    nodes_a_visit = 1

    def __init__(self, start: Position, front: int) -> None:
        self.bits = bits_of(start)
        self.met: dict[int, int] = {}
        """The reach tried with each layout."""
        self._reserve = [self.bits[card] for card in start.reserve]
        table, bottoms, home, reserved, talon, _ = state_of(start, self.bits)
        talon, self._free = talon[:front], sum(talon[front:])
        # The front's last card always counts as in reach: playing a free card may uncover it.
        self._start = table, bottoms, home, reserved, talon, reach_of(talon, len(start.waste))

    def first(self) -> list[Node[State]]:
        return self._settled(self._start)

    def children(self, state: State, trail: Trail, to_beat: int) -> list[Node[State]]:
        table, bottoms, home, reserved, talon, reach = state
        wanted = wanted_by(home)
        nodes = []
        plays = [(self._reserve[reserved - 1], (reserved - 1, talon, reach))]
        for index, card in enumerate(talon):
            if card & reach:
                shorter = talon[:index] + talon[index + 1 :]
                plays.append((card, (reserved, shorter, reach_of(shorter, index))))
        for card, rest in plays:
            nodes += self._settled((table | card, bottoms, home, *rest))
            if card & wanted:
                nodes += self._settled((table, bottoms, home | card, *rest))
        rest = reserved, talon, reach
        cards = table & wanted | bottoms
        while cards:
            card = cards & -cards
            cards ^= card
            if card & wanted:
                nodes += self._settled((table ^ card, bottoms & ~card, home | card, *rest))
            if card & bottoms:
                nodes += self._settled((table, bottoms ^ card, home, *rest))
        return nodes

    def _settled(self, state: State) -> list[Node[State]]:
        """The node after a refill and the free cards' moves, unless it is impossible or met."""
        table, bottoms, home, reserved, talon, reach = state
        if not can_link(table, bottoms, self._free):
            return []
        if bottoms.bit_count() < 4:
            reserved -= 1
            table |= self._reserve[reserved]
            bottoms |= self._reserve[reserved]
        while cards := wanted_by(home) & self._free:
            home |= cards
        layout = table | bottoms << 52 | home << 104 | reserved << 156
        tried = self.met.get(layout)
        if tried is not None and not (reach := reach & ~tried):
            return []
        self.met[layout] = reach | (tried or 0)
        stage, cost = len(self._reserve) - reserved, -home.bit_count()
        return [(stage, cost, reserved, None, (table, bottoms, home, reserved, talon, reach))]
