"""What can be done with the cards that have been seen, found by one best-first search."""

from heapq import heappop, heappush, nsmallest
from operator import itemgetter
from typing import NamedTuple, TypeAlias

from game.advice.general.model import Model
from game.advice.general.state import DRAWING, FACE_DOWN, UNKNOWN, Child, State, Step
from game.work import Work

Path: TypeAlias = "tuple[Path, Child] | None"
"""Steps, each with the state after it, the last first."""
News: TypeAlias = tuple[int, int] | None
"""Once a plan has shown a card: its cost at that point, and a number that tells the point."""

_NODES_A_SLICE = 50
_LONGER_IF_STUCK = 8
_FILLED = 3


class Ending(NamedTuple):
    """Where a plan stops."""

    cost: int
    first: Step
    path: Path
    state: State
    draws: bool = False
    """It stops in order to draw an unknown card."""

    def steps(self) -> list[Child]:
        """Drawing an unknown card changes no state."""
        return steps_of(self.path) + [(DRAWING, self.state)] * self.draws


class Found(NamedTuple):
    endings: list[Ending]
    """The cheapest first. If none wins or shows a card, those that gain something for good."""
    win: Ending | None = None
    fewest: int | None = None
    """Cards left, if every line was tried and none shows a card."""
    nodes: int = 0
    """How many states were looked at."""


def is_all_seen(model: Model, state: State) -> bool:
    cards = b"".join([*state[0], state[6]])
    is_hidden = UNKNOWN in cards or UNKNOWN + FACE_DOWN in cards
    return not (is_hidden or model.talon.has_more_to_show(state))


def search(model: Model, start: State, nodes: int) -> Work[Found]:
    """A plan goes on past a card that turns up, without using it. But what it costs there
    counts too, since the card may change the plan."""
    weights, has_news = model.cost.weights, not is_all_seen(model, start)
    can_look = model.talon.has_more_to_show(start)
    met, made, cost = dict([model.key(start)]), 0, model.cost.of(start)
    showing: dict[int, Ending] = {}  # The best way to go on from each point where a card shows.
    others: list[tuple[int, Step, Path, State]] = []
    news: News = None
    if model.shows_a_card(start):
        news, showing[0] = (cost, 0), Ending(cost, DRAWING, None, start)
    elif can_look and model.can_draw(start):
        showing[0] = Ending(cost, DRAWING, None, start, draws=True)
    waiting: list[tuple[int, int, State, int, News, Step | None, Path]]
    waiting = [(cost, 0, start, 0, news, None, None)]
    if_stuck = nodes * _LONGER_IF_STUCK if has_news and not can_look else nodes
    while waiting and made < (nodes if showing else if_stuck):
        _, _, state, length, news_before, first, before = heappop(waiting)
        # A safe card may be many turns of the stock away, so at first it rules out nothing.
        for child in model.children(state) if before else model.steps(state):
            step, after = child
            key, lateness = model.key(after)
            if met.get(key, lateness + 1) <= lateness:
                continue
            met[key], made, path, news = lateness, made + 1, (before, child), news_before
            cost = model.cost.of(after) + weights.step * (length + 1)
            if not model.left(after):
                return Found([], Ending(cost, first or step, path, after), nodes=made)
            if news:
                cost += (news[0] - cost) * weights.caution // 100
            elif has_news and model.shows_a_card(after):
                news = cost, made
            if news:
                if news[1] not in showing or cost < showing[news[1]].cost:
                    showing[news[1]] = Ending(cost, first or step, path, after)
            elif can_look and model.can_draw(after):
                showing[made] = Ending(cost, first or step, path, after, draws=True)
            else:
                others.append((cost, first or step, path, after))
            heappush(waiting, (cost, made, after, length + 1, news, first or step, path))
            if made % _NODES_A_SLICE == 0:
                yield
    if can_look and model.rules.deals_on_columns:
        # To fill a gap always looks bad, so the search alone may never get as far as a deal.
        nearly = [Ending(*each) for each in nsmallest(_FILLED, others, key=itemgetter(0))]
        for ending in [Ending(model.cost.of(start), DRAWING, None, start), *nearly]:
            if b"" in ending.state[0] and (filled := _ready_to_deal(model, ending)):
                showing[-len(showing) - 1] = filled
            yield
    if showing:
        return Found(sorted(showing.values(), key=itemgetter(0)), nodes=made)
    gains = yield from _gains(model, start, others, is_whole=not waiting)
    return gains._replace(nodes=made)


def _ready_to_deal(model: Model, ending: Ending) -> Ending | None:
    """With each gap filled in the cheapest way, if the stock waits for that."""
    cost, first, path, state, _ = ending
    while not model.can_draw(state):
        gaps = state[0].count(b"")
        fills = [child for child in model.children(state) if child[1][0].count(b"") < gaps]
        if not fills:
            return None
        step, after = min(fills, key=lambda child: model.cost.of(child[1]))
        cost += model.cost.of(after) - model.cost.of(state) + model.cost.weights.step
        first, path, state = first if path else step, (path, (step, after)), after
    return Ending(cost, first, path, state, draws=not model.shows_a_card(state))


def _gains(
    model: Model, start: State, reached: list[tuple[int, Step, Path, State]], *, is_whole: bool
) -> Work[Found]:
    work, fewest, endings = model.work_left(start), model.left(start), []
    for index, each in enumerate(reached):
        fewest = min(fewest, model.left(each[3]))
        if model.work_left(each[3]) < work:
            endings.append(Ending(*each))
        if index % (4 * _NODES_A_SLICE) == 0:
            yield
    return Found(sorted(endings, key=itemgetter(0)), fewest=fewest if is_whole else None)


def steps_of(path: Path) -> list[Child]:
    steps = []
    while path:
        path, child = path
        steps.append(child)
    return steps[::-1]


def nearest_gains(model: Model, start: State, enough: int, most: int) -> Work[list[Ending]]:
    """The gains nearby, cheapest first, each by the shortest way that gives nothing up.

    Each distance is tried whole or not at all. So one step on, the same gain is found or a better.
    """
    work, met = model.work_left(start), {start}
    can_look = model.talon.has_more_to_show(start)
    level: list[tuple[State, Step | None, Path]] = [(start, None, None)]
    gains: list[Ending] = []
    while level and len(met) <= (enough if gains else most):
        gains += [
            Ending(model.cost.of(state), first or DRAWING, path, state, draws=not is_gain)
            for state, first, path in level
            if (is_gain := model.work_left(state) < work) or (can_look and model.can_draw(state))
        ]
        further: list[tuple[State, Step | None, Path]] = []
        for state, first, path in level:
            if len(met) > (enough if gains else most):
                break
            for child in model.children(state) if model.work_left(state) == work else ():
                if child[1] not in met and model.work_left(child[1]) <= work:
                    met.add(child[1])
                    further.append((child[1], first or child[0], (path, child)))
            yield
        level = further
    if can_look and not gains:
        filled = _ready_to_deal(model, Ending(0, DRAWING, None, start))
        return [filled] if filled else []
    return sorted(gains, key=itemgetter(0))
