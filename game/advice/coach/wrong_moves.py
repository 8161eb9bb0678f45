"""Why a move spoils a puzzle. All that matters shows there, so a search gives both lines."""

from game.advice.coach.explaining import Explanation, explained
from game.advice.general.nearby import nearest
from game.advice.reasons import Comparison, evidence_for, on_seen_cards
from game.advice.solver import fewest_left
from game.messages import worded
from game.rules import Rules
from game.rules.goals import WIN, Goal
from game.table import Move, View
from game.work import Work

_BUDGET = 5_000


def explain_wrong_move(
    rules: Rules, view: View, goal: Goal, solution: list[Move], wrong: Move
) -> Work[Explanation]:
    after = rules.apply(view, wrong)
    if goal == WIN:
        to_go, is_proved, best = yield from fewest_left(rules, after, _BUDGET)
    else:
        to_go, best, is_proved = yield from nearest(rules, after, goal, _BUDGET)
    line = yield from on_seen_cards(rules, view, solution)
    rival = yield from on_seen_cards(rules, view, [wrong, *best])
    evidence = yield from evidence_for(rules, view, line, rival)
    found = explained(rules, view, Comparison(line, rival, evidence), is_fault=True)
    is_by_cards = is_proved and goal.measure == "left"
    return found._replace(
        gain=found.gain or worded("reason.keeps_the_goal"),
        shortfall=worded("shortfall.at_best", count=to_go)
        if is_by_cards
        else worded("shortfall.out_of_reach"),
    )
