"""The search of a model's states with every card known. docs/solver.md argues each shortcut."""

from collections.abc import Hashable

from game.advice.general.model import Model, model_of
from game.advice.general.state import State, moves_of
from game.advice.search.effort import Effort, LineToCome, Trail, steps_of
from game.advice.search.frontier import Node, explore
from game.rules import Rules
from game.table import DRAW, Position
from game.work import Work

_STAGES = 16


def search(
    rules: Rules, start: Position, effort: Effort, *, lone_moves: bool = True
) -> Work[LineToCome]:
    model = model_of(rules, start.base, "every move" if lone_moves else "no lone move")
    yield from explore(_States(model, start), effort)
    return _line_of(model, start, effort.trail)


class _States:
    """A step of a trail is its index among its state's children, and the steps so far.

    The safe steps that follow it are left out.
    """

    def __init__(self, model: Model, start: Position) -> None:
        self._model, self._start = model, model.state_of(start)
        self._work = sum(model.work_left(self._start))
        self.met: dict[Hashable, int] = dict([model.key(self._start)])

    def first(self) -> list[Node[State]]:
        return [(0, 0, self._model.left(self._start), None, self._start)]

    def children(self, state: State, trail: Trail, to_beat: int) -> list[Node[State]]:
        model, met = self._model, self.met
        nodes: list[Node[State]] = []
        length = trail[2] + 1 if trail else 1
        for index, (_, after) in enumerate(model.children(state)):
            after = self._settled(after)
            key, lateness = model.key(after)
            if met.get(key, lateness + 1) > lateness:
                met[key] = lateness
                cost = model.cost.of(after) + length
                left = model.left(after)
                nodes.append((self._stage(after), cost, left, (trail, index, length), after))
        return nodes

    def _settled(self, state: State) -> State:
        while safe := self._model.safe_step(state):
            state = safe[1]
        return state

    def _stage(self, state: State) -> int:
        done = self._work - sum(self._model.work_left(state))
        return max(0, _STAGES * done // max(1, self._work))


def _line_of(model: Model, position: Position, trail: Trail) -> LineToCome:
    rules, state, line = model.rules, model.state_of(position), []
    for index, _ in steps_of(trail):
        step, state = model.children(state)[index]
        steps = [step]
        while safe := model.safe_step(state):
            step, state = safe
            steps.append(step)
        for step in steps:
            moves = moves_of(rules, position, step)
            position = rules.after(position, moves)
            line += moves
        yield
    while not (rules.cards_left(position) or rules.is_won(position)):  # Only Aces are to come.
        line.append(DRAW)
        position = rules.apply(position, DRAW)
    return line
