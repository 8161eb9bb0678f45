"""A quicker Hint, for training and for trials: it follows each plan until a new card shows."""

from collections.abc import Callable
from typing import TypeAlias

from game.advice.general.model import Model
from game.advice.general.planner import Depth, Plan, Planner
from game.advice.general.state import UNKNOWN, State, moves_of
from game.advice.general.value import Value
from game.advice.search.guesses import sampled
from game.advice.search.outlook import SURE, Outlook, ended_with, mean_of
from game.cards import shuffled
from game.table import Move, Position, View, unseen_cards, view_of
from game.work import Work

Choose: TypeAlias = Callable[[list[Plan], bytes], list[Plan]]
"""Is shown the plans and the unseen cards at each choice, and returns them, the chosen first."""

_TRIALS = 16
_PAIRED_TRIALS = 12
_GUESSES_AT_THE_STOCK = 8
_AT_A_GLANCE = Depth(nodes=12, nodes_if_all_seen=300, rated=1)


def quick_depth(model: Model) -> Depth:
    return Depth(model.cost.weights.nodes // 4, nodes_if_all_seen=1500, rated=4)


def outlook_by_trial(model: Model, view: View, move: Move) -> Work[Outlook]:
    """For a game with no learned value: how a quick player does on guesses at the unseen cards."""
    planner, ends = Planner(model, None, _AT_A_GLANCE), []
    for position in sampled(view, _TRIALS):
        ends.append(ended_with((yield from play_out(planner, model.rules.apply(position, move)))))
    return mean_of(ends)


def does_better(model: Model, value: Value, view: View, move: Move, other: Move) -> Work[bool]:
    """Whether it leaves fewer cards, when both are played out on the same guesses."""
    planner, apply, lead = Planner(model, value, quick_depth(model)), model.rules.apply, 0
    for position in sampled(view, _PAIRED_TRIALS):
        lead += yield from play_out(planner, apply(position, other))
        lead -= yield from play_out(planner, apply(position, move))
    return lead > 0


def outlook_once_seen(model: Model, value: Value, state: State, unseen: bytes) -> Work[Outlook]:
    """On guesses at the stock. Hint looks through it first, so that is what the value knows."""
    planner, outlooks, talon = Planner(model, value, quick_depth(model)), [], state[3]
    for seed in range(1, _GUESSES_AT_THE_STOCK + 1):
        cards = iter(shuffled(seed, unseen))
        guess = bytes(next(cards) if card == UNKNOWN else card for card in talon)
        seen: State = (*state[:3], guess, model.talon.settled(guess, state[4]), *state[5:])
        plans = yield from planner.plans(seen, bytes(sorted(cards)), most=1)
        outlooks.append((plans and plans[0].outlook) or ended_with(model.left(seen)))
    mean = mean_of(outlooks)
    return mean._replace(chance=min(max(mean.chance, 1), SURE - 1))  # A guess proves nothing.


def play_out(planner: Planner, position: Position, choose: Choose | None = None) -> Work[int]:
    """The cards that are left at the end."""
    model, rules = planner.model, planner.model.rules
    while rules.cards_left(position):
        view = view_of(position)
        if safe := rules.safe_move(view):
            position = rules.apply(position, safe)
            continue
        yield
        state, unseen = model.state_of(view), bytes(unseen_cards(view))
        if not (plans := (yield from planner.plans(state, unseen))):
            break
        if (outlook := plans[0].outlook) and outlook.chance in (0, SURE):
            return model.left(plans[0].ending.state)
        plans = choose(plans, unseen) if choose else plans
        for step, after in planner.chosen(state, plans)[0].ending.steps():
            position = rules.after(position, moves_of(rules, position, step))
            if model.shows_a_card(after):
                break
    return rules.cards_left(position)
