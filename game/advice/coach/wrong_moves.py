"""Why a move spoils a puzzle. Nothing is hidden there, so the solver gives both lines."""

from game.advice.coach.explaining import Explanation, explained
from game.advice.reasons import Comparison, evidence_for, on_seen_cards
from game.advice.solver import fewest_left
from game.messages import worded
from game.rules import Rules
from game.table import Move, View
from game.work import Work

_BUDGET = 5_000


def explain_wrong_move(
    rules: Rules, view: View, solution: list[Move], wrong: Move
) -> Work[Explanation]:
    best = yield from fewest_left(rules, rules.apply(view, wrong), _BUDGET)
    line = yield from on_seen_cards(rules, view, solution)
    rival = yield from on_seen_cards(rules, view, [wrong, *best.line])
    evidence = yield from evidence_for(rules, view, line, rival)
    found = explained(rules, view, Comparison(line, rival, evidence), is_fault=True)
    shortfall = worded("shortfall.at_best", count=best.left)
    return found._replace(
        gain=found.gain or worded("reason.keeps_the_goal"),
        shortfall=shortfall if best.proved else worded("shortfall.out_of_reach"),
    )
