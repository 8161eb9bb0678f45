"""Hint for any game. It plans afresh from each view, so a view always gives the same hints.

Following it ends. It takes the first step of its best plan only if doing so again and again soon
lowers `Model.work_left`, or draws a new card. Otherwise it heads for a gain by the shortest way.
Where it finds no gain at all, it has no move to give.
"""

from functools import cached_property, partial

from game.advice.general.model import model_of
from game.advice.general.planner import Plan, Planner, depth_for
from game.advice.general.planning import Ending, is_all_seen, nearest_gains, search
from game.advice.general.self_play import does_better, outlook_by_trial, outlook_once_seen
from game.advice.general.state import DRAWING, State, moves_of
from game.advice.general.value import Value
from game.advice.search.outlook import CARD, WON, Outlook, ended_with
from game.advice.search.recent import Recent
from game.advice.search.weighing import Weighing
from game.cards import DECK
from game.rules import Rules
from game.rules.safety import lacks_a_card
from game.table import DRAW, Move, Position, View, unseen_cards
from game.work import Work, completed

_MOST_HINTS = 3
_MOST_IDLE_STEPS = 8
_NEARBY = 300
_FAR = 12_000

recent_plans = Recent[list[Plan]](60)
"""The plans that were made to see where a step leads are wanted again once it is taken."""


class GeneralWeighing(Weighing):
    def __init__(self, rules: Rules, value: Value | None, view: View) -> None:
        self._rules, self._value, self._view = rules, value, view
        self._model = model_of(rules, view.base, "first gap")
        self._planner = Planner(self._model, value, depth_for(self._model))
        self._state = self._model.state_of(view)
        self._hinted: dict[Move, Plan] | None = None
        self.is_quick = value is not None

    @cached_property
    def _unseen(self) -> bytes:
        return bytes(unseen_cards(self._view))

    def evident(self) -> Work[list[Move]]:
        yield
        if safe := self._rules.safe_move(self._view):
            return [safe]
        return [DRAW] if self._has_only_aces_to_come else []

    @property
    def _has_only_aces_to_come(self) -> bool:
        return not self._model.left(self._state) and self._rules.can_draw(self._view)

    def ranked(self) -> Work[list[Move]]:
        return list((yield from self._hints()))

    def outlook(self, move: Move) -> Work[Outlook]:
        outlook: Outlook | None
        if self._value and self._is_look_free:
            state = self._state if move == DRAW else self._state_after(move)
            outlook = yield from outlook_once_seen(self._model, self._value, state, self._unseen)
        else:
            outlook = (yield from self._plan_for(move)).outlook
        if outlook is None:
            return (yield from outlook_by_trial(self._model, self._view, move))
        most = CARD * self._rules.cards_left(self._rules.apply(self._view, move))
        outlook = outlook._replace(left_if_lost=min(outlook.left_if_lost, most))
        return outlook._replace(chance=0) if lacks_a_card(self._rules, self._view) else outlook

    def bears_out(self, better: Move, worse: Move) -> Work[bool]:
        """The value can rate two ways to one table far apart. Two packs take too long to try."""
        if not (self._value and self._unseen) or len(self._rules.shape.pack) > len(DECK):
            return True
        return (yield from does_better(self._model, self._value, self._view, better, worse))

    @property
    def _is_look_free(self) -> bool:
        return self._rules.passes is None and self._model.talon.has_more_to_show(self._state)

    def is_idle(self, move: Move) -> bool:
        rules, view = self._rules, self._view
        if move == rules.safe_move(view) or rules.is_lone(view, move):
            return True
        return move == DRAW and (self._is_look_free or self._state_after(move) == self._state)

    def line(self, move: Move) -> Work[list[Move]]:
        hinted = {} if (yield from self.evident()) else (yield from self._hints())
        plan, line = hinted.get(move), []
        if plan is None:
            plan, line = (yield from self._plan_after(move)), [move]
        position: Position = self._rules.after(self._view, line)
        for step, _ in plan.ending.steps():
            if step == DRAWING and line:
                break
            moves = moves_of(self._rules, position, step)
            line, position = line + moves, self._rules.after(position, moves)
            yield
        return line

    def _hints(self) -> Work[dict[Move, Plan]]:
        if self._hinted is None:
            plans = self._planner.chosen(self._state, (yield from self._plans(self._state)))
            if not (yield from self._leads_on()):
                plans = yield from self._behind_a_sure_gain(plans)
            self._hinted = {}
            for plan in plans:
                first = moves_of(self._rules, self._view, plan.ending.first)[0]
                self._hinted.setdefault(first, plan)
        return self._hinted

    def _plans(self, state: State) -> Work[list[Plan]]:
        work = partial(self._planner.plans, state, self._unseen, _MOST_HINTS)
        return recent_plans.answer((self._model, self._value, state, self._unseen), work)

    def _leads_on(self) -> Work[bool]:
        model, state = self._model, self._state
        work = model.work_left(state)
        for _ in range(_MOST_IDLE_STEPS):
            if not (plans := self._planner.chosen(state, (yield from self._plans(state)))):
                return False
            step, state = plans[0].ending.steps()[0]
            safe = model.safe_step(state)
            if step == DRAWING or model.work_left(state) < work or (safe and safe[0][0] is None):
                return True
        return False

    def _behind_a_sure_gain(self, plans: list[Plan]) -> Work[list[Plan]]:
        """With every card seen, a gain that keeps the win goes before a cheaper one."""
        model = self._model
        gains = yield from nearest_gains(model, self._state, _NEARBY, _FAR)
        for gain in gains if is_all_seen(model, self._state) else ():
            if (
                not model.left(gain.state)
                or (yield from search(model, gain.state, _NEARBY * 5)).win
            ):
                gains = [gain]
                break
        outlook = plans[0].outlook if plans else self._end_of(self._state).outlook
        return [Plan(gains[0], outlook), *plans[: _MOST_HINTS - 1]] if gains else []

    def _plan_for(self, move: Move) -> Work[Plan]:
        """Each move gets a search of its own, so none looks worse for being looked into less."""
        if move == DRAW or not (yield from self.evident()):
            plans = yield from self._plans(self._state)
            hinted = {} if (yield from self.evident()) else (yield from self._hints())
            is_on_the_way = move == DRAW and not self._draws_unknown
            is_a_win = bool(plans and plans[0].outlook and plans[0].outlook.moves)
            if move in hinted and (is_on_the_way or is_a_win):
                return hinted[move]
            if plans and self.is_idle(move):
                return plans[0]
        plan = yield from self._plan_after(move)
        if plan.outlook and plan.outlook.moves:
            return plan._replace(outlook=plan.outlook._replace(moves=plan.outlook.moves + 1))
        return plan

    @property
    def _draws_unknown(self) -> bool:
        after = self._state_after(DRAW)
        return self._model.shows_a_card(after) or self._model.talon.has_more_to_show(self._state)

    def _plan_after(self, move: Move) -> Work[Plan]:
        if move == DRAW and self._draws_unknown and not self._has_only_aces_to_come:
            ending = Ending(0, DRAWING, None, self._state, draws=True)
            return self._planner.rated(ending, self._unseen)[1]
        state = self._state_after(move)
        plans = (yield from self._plans(state)) if self._model.left(state) else []
        return plans[0] if plans else self._end_of(state)

    def _end_of(self, state: State) -> Plan:
        left = self._model.left(state)
        return Plan(Ending(0, DRAWING, None, state), ended_with(left) if left else WON)

    def _state_after(self, move: Move) -> State:
        return self._model.state_of(self._rules.apply(self._view, move))


def greedy_plan(rules: Rules, view: View) -> list[Move]:
    """The best move that gains at once; or else the stock; or else the way to the nearest gain."""
    model = model_of(rules, view.base, "first gap")
    state = model.state_of(view)
    work = model.work_left(state)
    gains = [each for each in model.children(state) if model.work_left(each[1]) < work]
    if gains:
        return moves_of(rules, view, min(gains, key=lambda each: model.cost.of(each[1]))[0])
    further = completed(nearest_gains(model, state, 0, _FAR))
    return moves_of(rules, view, further[0].first) if further else []
