"""Hint for any game. It plans afresh from each view, so a view always gives the same hints.

Following it ends. It takes the first step of its best plan only if doing so again and again soon
lowers `Model.work_left`, or draws a new card. Otherwise it heads for a gain by the shortest way.
Where it finds no gain at all, it has no move to give.
"""

from collections.abc import Iterable

from game.advice.general.evidence import why_play
from game.advice.general.model import Model, model_of
from game.advice.general.planning import Plan, nearest_gain, plans_from
from game.advice.general.state import DRAWING, State, moves_of
from game.advice.search.outlook import Outlook
from game.advice.search.weighing import Weighing
from game.errors import InputError
from game.messages import worded
from game.rules import Rules
from game.table import Move, Position, View
from game.work import Work, completed

_MOST_HINTS = 3
_MOST_IDLE_STEPS = 8
_NEARBY = 300
_MOST_REMEMBERED = 40

_remembered: dict[tuple[Model, State], list[Plan]] = {}
"""The plans that were made to see where a step leads are wanted again once it is taken."""


class GeneralWeighing(Weighing):
    is_quick = False

    def __init__(self, rules: Rules, view: View) -> None:
        self._rules, self._view = rules, view
        self._model = model_of(rules, view.base, "first gap")
        self._plans: dict[Move, Plan] = {}

    def evident(self) -> Work[list[Move]]:
        yield
        return []

    def ranked(self) -> Work[list[Move]]:
        model, state = self._model, self._model.state_of(self._view)
        plans = yield from _plans(model, state)
        if not (yield from _leads_on(model, state)):
            sure = yield from nearest_gain(model, state, _NEARBY)
            plans = [sure, *plans] if sure else []
        for plan in plans[:_MOST_HINTS]:
            self._plans.setdefault(moves_of(self._rules, self._view, plan[0][0])[0], plan)
        return list(self._plans)

    def outlook(self, move: Move) -> Work[Outlook]:
        raise InputError(worded("help.no_coach", game=self._rules.name))

    def is_idle(self, move: Move) -> bool:
        return False

    def reasons(self, move: Move, other: Move | None) -> Work[Iterable[str]]:
        rules, line = self._rules, []
        position: Position = self._view
        for step, _ in self._plans[move]:
            moves = moves_of(rules, position, step)
            line += moves
            after = rules.after(position, moves)
            if after.hidden != position.hidden:
                break
            position = after
            yield
        return why_play(rules, self._view, line)


def greedy_plan(rules: Rules, view: View) -> list[Move]:
    """The best move that gains at once; or else the stock; or else the way to the nearest gain."""
    model = model_of(rules, view.base, "first gap")
    state = model.state_of(view)
    gains = [
        each for each in model.children(state) if model.work_left(each[1]) < model.work_left(state)
    ]
    plan = sorted(gains, key=lambda each: model.cost.of(each[1]))
    plan = plan or completed(nearest_gain(model, state, enough=0))
    return moves_of(rules, view, plan[0][0]) if plan else []


def _plans(model: Model, state: State) -> Work[list[Plan]]:
    if safe := model.safe_step(state):
        return [[safe]]
    if not model.rules.passes and model.talon.has_more_to_show(state):
        return [[(DRAWING, state)]]  # To see the stock costs nothing.
    if (model, state) not in _remembered:
        plans = yield from plans_from(model, state)
        if len(_remembered) >= _MOST_REMEMBERED:
            del _remembered[next(iter(_remembered))]
        _remembered[model, state] = plans[:_MOST_HINTS]
    return _remembered[model, state]


def _leads_on(model: Model, state: State) -> Work[bool]:
    work = model.work_left(state)
    for _ in range(_MOST_IDLE_STEPS):
        if not (plans := (yield from _plans(model, state))):
            return False
        step, state = plans[0][0]
        if step == DRAWING or model.work_left(state) < work:
            return True
    return False
