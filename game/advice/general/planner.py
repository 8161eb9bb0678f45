"""From a search's endings to the plans worth following, by the learned value if there is one."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from game.advice.general.features import Features
from game.advice.general.model import Model
from game.advice.general.planning import Ending, Found, Path, is_all_seen, search, steps_of
from game.advice.general.solver import search_from, steps_along
from game.advice.general.state import DRAWING, State, Step
from game.advice.general.value import Value
from game.advice.search.effort import Effort
from game.advice.search.outlook import CARD, SCALE, WON, Outlook, ended_with
from game.work import Work


class Plan(NamedTuple):
    ending: Ending
    outlook: Outlook | None
    """None where only a learned value could tell, and there is none."""


class Depth(NamedTuple):
    """How many states are looked at."""

    nodes: int
    nodes_if_all_seen: int
    rated: int
    """The cheapest endings that go to the value, besides the cheapest for each first step."""
    solver_nodes: int = 0
    """For a second search, where every card is seen and the first decides nothing."""


def depth_for(model: Model) -> Depth:
    solver_nodes = 80_000 if model.rules.is_open else 0
    return Depth(model.cost.weights.nodes, 10_000, rated=8, solver_nodes=solver_nodes)


features_of = lru_cache(3)(Features)


class Planner:
    def __init__(self, model: Model, value: Value | None, depth: Depth) -> None:
        self.model, self._value, self._depth = model, value, depth

    @cached_property
    def _features(self) -> Features:
        return features_of(self.model)

    def plans(self, state: State, unseen: bytes, most: int = 8) -> Work[list[Plan]]:
        """For each first step its best plan, and the best of those first."""
        depth, model = self._depth, self.model
        nodes = depth.nodes_if_all_seen if is_all_seen(model, state) else depth.nodes
        found = yield from search(model, state, nodes)
        if depth.solver_nodes and not found.win and found.fewest is None:
            found = yield from self._solved(state, found)
        if found.win:
            return [Plan(found.win, WON._replace(moves=len(found.win.steps())))]
        if found.fewest is not None:
            best = sorted(found.endings, key=lambda ending: model.left(ending.state))
            return [Plan(ending, ended_with(found.fewest)) for ending in best[:1]]
        rated, firsts = [], set()
        for index, ending in enumerate(found.endings):
            if index < depth.rated or ending.first not in firsts:
                firsts.add(ending.first)
                rated.append(self.rated(ending, unseen))
                yield
        plans: dict[Step, Plan] = {}
        for _, plan in sorted(rated, key=lambda pair: -pair[0]):
            plans.setdefault(plan.ending.first, plan)
        return list(plans.values())[:most]

    def _solved(self, state: State, found: Found) -> Work[Found]:
        """The solver's order of search is less easily led astray, but its wins are longer."""
        model = self.model
        effort = Effort(self._depth.solver_nodes, to_beat=1)
        yield from search_from(model, state, effort)
        if effort.verdict == "unwinnable":
            fewest = min(
                model.left(each.state) for each in [*found.endings, Ending(0, DRAWING, None, state)]
            )
            return found._replace(fewest=fewest)
        path: Path = None
        for child in steps_along(model, state, effort.trail):
            path = path, child
        return Found([], Ending(0, steps_of(path)[0][0], path, path[1][1])) if path else found

    def rated(self, ending: Ending, unseen: bytes) -> tuple[int, Plan]:
        """With its merit. The cost has a say, since it knows the way and the value only the end."""
        if not self._value:
            return -ending.cost, Plan(ending, None)
        weights = self.model.cost.weights
        log_odds, outlook = self._value.rating(*self.inputs(ending, unseen))
        for_cards = outlook.left_if_lost * weights.odds_for_a_card * SCALE // (100 * CARD)
        merit = log_odds - for_cards - ending.cost * SCALE // weights.cost_of_odds
        return merit, Plan(ending, outlook)

    def inputs(self, ending: Ending, unseen: bytes) -> tuple[list[int], int]:
        features = self._features.of(ending.state, unseen, draws=ending.draws)
        return features, self.model.left(ending.state)

    def chosen(self, state: State, plans: list[Plan]) -> list[Plan]:
        """With unlimited passes, to see the stock is free. Only turning up a card comes first."""
        model = self.model
        if not plans or model.rules.passes or not model.talon.has_more_to_show(state):
            return plans
        first, after = plans[0].ending.steps()[0]
        if first[1].isdecimal() and model.shows_a_card(after):
            return plans
        return [Plan(Ending(0, DRAWING, None, state, draws=True), plans[0].outlook)]
