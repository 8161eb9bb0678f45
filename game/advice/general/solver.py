"""The search of a model's states with every card known. docs/solver.md argues each shortcut."""

from collections.abc import Hashable, Iterable, Iterator

from game.advice.general import planning
from game.advice.general.diving import dive
from game.advice.general.model import Model, model_of
from game.advice.general.state import Child, State, moves_of
from game.advice.search.effort import Effort, LineToCome, Trail, steps_of
from game.advice.search.frontier import Node, explore
from game.cards import DECK
from game.rules import Rules
from game.table import DRAW, Position
from game.work import Work

_STAGES = 16
_SHARE_FOR_A_PLAN = 4
_MOST_FOR_A_PLAN = 10_000


def search(
    rules: Rules, start: Position, effort: Effort, *, lone_moves: bool = True
) -> Work[LineToCome]:
    model = model_of(rules, start.base, "every move" if lone_moves else "no lone move")
    if rules.is_open and (steps := (yield from _planned_win(rules, start, effort))):
        return _line_of(rules, start, steps)
    dived = (yield from dive(rules, start, effort)) if len(rules.shape.pack) > len(DECK) else None
    so_far, state = effort.trail, model.state_of(start)
    if not effort.is_over:
        yield from search_from(model, state, effort)
    if dived and effort.trail is so_far:
        return dived
    return _line_of(rules, start, steps_along(model, state, effort.trail))


def _planned_win(rules: Rules, start: Position, effort: Effort) -> Work[list[Child]]:
    """Where nothing is hidden, Hint's search finds most wins at once, and shorter ones."""
    model, nodes = model_of(rules, start.base, "first gap"), effort.budget // _SHARE_FOR_A_PLAN
    found = yield from planning.search(model, model.state_of(start), min(nodes, _MOST_FOR_A_PLAN))
    effort.spend(found.nodes)
    if found.win:
        effort.record(0, None)
    return found.win.steps() if found.win else []


def search_from(model: Model, start: State, effort: Effort) -> Work[None]:
    return explore(_States(model, start), effort)


class _States:
    """A step of a trail is its index among its state's steps, and the steps so far.

    The safe steps that follow it are left out.
    """

    nodes_a_visit = 0

    def __init__(self, model: Model, start: State) -> None:
        self._model, self._start = model, start
        self._work = sum(model.work_left(start))
        self.met: dict[Hashable, int] = dict([model.key(start)])

    def first(self) -> list[Node[State]]:
        return [(0, 0, self._model.left(self._start), None, self._start)]

    def children(self, state: State, trail: Trail, to_beat: int) -> list[Node[State]]:
        model, met = self._model, self.met
        nodes: list[Node[State]] = []
        length = trail[2] + 1 if trail else 1
        for index, (_, after) in enumerate(_steps(model, state, is_first=trail is None)):
            while safe := model.safe_step(after):
                after = safe[1]
            key, lateness = model.key(after)
            if met.get(key, lateness + 1) > lateness:
                met[key] = lateness
                cost = model.cost.of(after) + length
                left = model.left(after)
                nodes.append((self._stage(after), cost, left, (trail, index, length), after))
        return nodes

    def _stage(self, state: State) -> int:
        done = self._work - sum(self._model.work_left(state))
        return max(0, _STAGES * done // max(1, self._work))


def _steps(model: Model, state: State, *, is_first: bool) -> list[Child]:
    """Only the first state can have a safe step."""
    return model.children(state) if is_first else model.steps(state)


def steps_along(model: Model, state: State, trail: Trail) -> Iterator[Child]:
    for index, length in steps_of(trail):
        child: Child | None = _steps(model, state, is_first=length == 1)[index]
        while child:
            yield child
            state = child[1]
            child = model.safe_step(state)


def _line_of(rules: Rules, position: Position, steps: Iterable[Child]) -> LineToCome:
    line = []
    for step, _ in steps:
        moves = moves_of(rules, position, step)
        position = rules.after(position, moves)
        line += moves
        yield
    while not (rules.cards_left(position) or rules.is_won(position)):  # Only Aces are to come.
        line.append(DRAW)
        position = rules.apply(position, DRAW)
    return line
