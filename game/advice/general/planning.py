"""The best things to do with the cards that have been seen, found by one best-first search."""

from heapq import heappop, heappush
from typing import TypeAlias

from game.advice.general.model import Model
from game.advice.general.state import DRAWING, FACE_DOWN, UNKNOWN, Child, State, Step
from game.work import Work

Plan: TypeAlias = list[Child]
"""Each step, with the state after it. Drawing an unknown card ends a plan, and changes no state."""
Path: TypeAlias = "tuple[Path, Child] | None"
"""A plan with its last step first."""

_WIN, _NEWS, _GAIN = range(3)
"""The kinds of plan, best first: it wins, it shows a card, or it only gains something for good."""
_NODES_IF_ALL_SEEN = 12_000
_NODES_A_SLICE = 100
_LONGER_IF_STUCK = 8


def plans_from(model: Model, start: State) -> Work[list[Plan]]:
    """For each first step its best plan, and the best of those first."""
    search = _Search(model, start)
    yield from search.run()
    return [_unwound(path) for _, path in sorted(search.best.values(), key=lambda each: each[0])]


class _Search:
    def __init__(self, model: Model, start: State) -> None:
        self._model, self._start, self._work = model, start, model.work_left(start)
        self._can_look = model.talon.has_more_to_show(start)
        cards = b"".join([*start[0], start[6]])
        self._is_all_seen = not (self._can_look or UNKNOWN in cards or UNKNOWN + FACE_DOWN in cards)
        self.best: dict[Step, tuple[tuple[int, int], Path]] = {}
        """For each first step: the kind and the cost of its best plan, and that plan."""

    def run(self) -> Work[None]:
        """A plan goes on past a card that turns up, without using it. But what it costs there
        counts too, since the card may change the plan."""
        model, weights, start = self._model, self._model.cost.weights, self._start
        met = dict([model.key(start)])
        waiting: list[tuple[int, int, State, int, int | None, Step | None, Path]]
        waiting = [(model.cost.of(start), 0, start, 0, None, None, None)]
        self._consider(DRAWING, model.cost.of(start), start, None, shows_a_card=False)
        most, made = _NODES_IF_ALL_SEEN if self._is_all_seen else weights.nodes, 0
        while waiting and made < (most if self.best else most * _LONGER_IF_STUCK):
            _, _, state, length, at_news, first, path = heappop(waiting)
            for child in model.children(state):
                step, after = child
                key, lateness = model.key(after)
                if met.get(key, lateness + 1) <= lateness:
                    continue
                met[key], made = lateness, made + 1
                cost, news = model.cost.of(after) + weights.step * (length + 1), at_news
                if news is not None:
                    cost += (news - cost) * weights.caution // 100
                elif not self._is_all_seen and model.shows_a_card(after):
                    news = cost
                if not model.left(after):
                    self.best[first or step] = (_WIN, 0), (path, child)
                    return
                self._consider(
                    first or step, cost, after, (path, child), shows_a_card=news is not None
                )
                heappush(
                    waiting, (cost, made, after, length + 1, news, first or step, (path, child))
                )
                if made % _NODES_A_SLICE == 0:
                    yield

    def _consider(
        self, first: Step, cost: int, state: State, path: Path, *, shows_a_card: bool
    ) -> None:
        standing = (_NEWS if shows_a_card or self._can_look else _GAIN), cost
        if first in self.best and self.best[first][0] <= standing:
            return
        if shows_a_card:
            self.best[first] = standing, path
        elif self._can_look:
            if self._model.can_draw(state):
                self.best[first] = standing, (path, (DRAWING, state))
        elif self._model.work_left(state) < self._work:
            self.best[first] = standing, path


def _unwound(path: Path) -> Plan:
    plan = []
    while path:
        path, child = path
        plan.append(child)
    return plan[::-1]


def nearest_gain(model: Model, start: State, enough: int) -> Work[Plan]:
    """The shortest way to the best gain nearby, by steps that give nothing up. Empty if none.

    Each distance is tried whole or not at all. So one step on, the same gain is found or a better.
    """
    work, met = model.work_left(start), {start}
    can_look = model.talon.has_more_to_show(start)
    level: list[tuple[State, Path]] = [(start, None)]
    best: tuple[int, Path] | None = None
    while level:
        gains = [
            (model.cost.of(state), path if is_gain else (path, (DRAWING, state)))
            for state, path in level
            if (is_gain := model.work_left(state) < work) or (can_look and model.can_draw(state))
        ]
        best = min([best, *gains] if best else gains, key=lambda gain: gain[0], default=None)
        further: list[tuple[State, Path]] = []
        for state, path in level:
            if model.work_left(state) < work:
                continue
            for child in model.children(state):
                if child[1] not in met and model.work_left(child[1]) <= work:
                    met.add(child[1])
                    further.append((child[1], (path, child)))
            if len(met) > (enough if best else _NODES_IF_ALL_SEEN):
                return _unwound(best[1] if best else None)
            yield
        level = further
    return _unwound(best[1] if best else None)
