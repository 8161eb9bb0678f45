"""A quick way to wins where there are far too many states to try: follow plans, as Hint does.

A step is a whole plan, up to the next new card. Unlike Hint, the search may go back and take
another. It proves nothing when it fails.
"""

from collections.abc import Hashable

from game.advice.general.model import model_of
from game.advice.general.planning import Ending, search
from game.advice.general.state import moves_of
from game.advice.search.effort import Effort, LineToCome, Trail, steps_of
from game.advice.search.frontier import STAGES, Node, explore
from game.rules import Rules
from game.table import Move, Position, face_down_in_columns, view_of
from game.work import Work, completed

_NODES_A_PLAN = 50
_PLANS = 3


def dive(rules: Rules, start: Position, effort: Effort) -> Work[LineToCome]:
    plans = _Plans(rules, start)
    yield from explore(plans, effort, is_whole=False)
    return plans.line_to(effort.trail)


class _Plans:
    """A step of a trail is the index of a plan's moves."""

    nodes_a_visit = _NODES_A_PLAN

    def __init__(self, rules: Rules, start: Position) -> None:
        self._rules, self._start = rules, start
        self._model = model_of(rules, start.base, "first gap")
        self._work = self._work_in(start)
        self._moves: list[list[Move]] = []
        self.met: dict[Hashable, int] = {}

    def first(self) -> list[Node[Position]]:
        return [(0, 0, self._rules.cards_left(self._start), None, self._start)]

    def children(self, position: Position, trail: Trail, to_beat: int) -> list[Node[Position]]:
        model = self._model
        nodes: list[Node[Position]] = []
        found = completed(search(model, model.state_of(view_of(position)), _NODES_A_PLAN))
        for ending in [found.win] if found.win else found.endings[:_PLANS]:
            moves, after = self._followed(position, ending)
            state = model.state_of(after)
            if (key := model.key(state)) not in self.met:
                self.met[key] = 0
                self._moves.append(moves)
                stage = (STAGES - 1) * max(0, self._work - self._work_in(after)) // self._work
                step = trail, len(self._moves) - 1, 0
                nodes.append((stage, model.cost.of(state), model.left(state), step, after))
        return nodes

    def _followed(self, position: Position, ending: Ending) -> tuple[list[Move], Position]:
        line: list[Move] = []
        for step, state in ending.steps():
            moves = moves_of(self._rules, position, step)
            line, position = line + moves, self._rules.after(position, moves)
            if self._model.shows_a_card(state):
                break
        return line, position

    def _work_in(self, position: Position) -> int:
        face_down = face_down_in_columns(position)
        return 1 + face_down + len(position.stock) // 2 + self._rules.cards_left(position) // 8

    def line_to(self, trail: Trail) -> LineToCome:
        yield
        return [move for index, _ in steps_of(trail) for move in self._moves[index]]
