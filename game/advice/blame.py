"""Was a losing move a mistake, or bad luck? In doubt, it was luck."""

from itertools import cycle, islice
from typing import Literal, TypeAlias

from game.advice.coach import judge_move
from game.advice.hints import best_move
from game.advice.search.guesses import guesses
from game.advice.search.lines import tidied
from game.advice.solver import Progress, judge, solve
from game.rules import Rules
from game.table import DRAW, TO_FOUNDATION, Move, Position, is_all_seen, unseen_count, view_of
from game.work import Work

Blame: TypeAlias = Literal["mistake", "luck"]

SAMPLES = 24
_MOST_HINTS = 12


def assess(
    rules: Rules, position: Position, played: Move, budget: int, progress: Progress | None = None
) -> Work[tuple[Blame | None, list[Move] | None]]:
    """Judge a move that lost a winnable position. None if the solver cannot tell.

    Also returns a win that a player could follow more easily than any win, if there is one: it
    starts as Hint would, or failing that it has no lone move.
    """
    plan = yield from _hint_plan(rules, position)
    verdict, rest, _ = yield from solve(rules, rules.after(position, plan), budget)
    line = None
    if verdict == "winnable":
        line = yield from tidied(rules, position, plan + rest, 0)
    elif rules.lone_moves_matter:
        line = (yield from solve(rules, position, budget, lone_moves=False)).line or None
    view = view_of(position)
    if is_all_seen(view):
        return "mistake", line  # Nothing was hidden, so luck had no part in it.
    if verdict != "winnable":
        return ("luck" if verdict == "unwinnable" else None), line
    if played == DRAW and any(Move(top, TO_FOUNDATION) in plan for top in position.waste[-1:]):
        return "mistake", line  # It covered a card that could have gone up.
    if played.card == plan[0].card and position.is_gap(played.to) and position.is_gap(plan[0].to):
        return "luck", line  # One gap looks just like another.
    graded = yield from judge_move(rules, view, played)
    if graded and graded.is_lesson:
        return "mistake", line
    is_better = yield from _wins_more_often(rules, position, plan, [played], budget, progress)
    return ("mistake" if is_better else "luck"), line


def _hint_plan(rules: Rules, position: Position) -> Work[list[Move]]:
    """What Hint would play until an unseen card turns up.

    Its first move alone would prove little: that may only put off the very same choice.
    """
    plan: list[Move] = []
    unseen = unseen_count(view_of(position))
    while len(plan) < _MOST_HINTS and unseen_count(view_of(position)) == unseen:
        move = yield from best_move(rules, view_of(position))
        if move is None:
            break
        plan.append(move)
        position = rules.apply(position, move)
        yield
    return plan


def _wins_more_often(
    rules: Rules,
    position: Position,
    plan: list[Move],
    other: list[Move],
    budget: int,
    progress: Progress | None,
) -> Work[bool]:
    """Whether the plan clearly does better over other orders that the unseen cards could have."""
    gains = losses = 0
    share = budget // (2 * SAMPLES)
    # A few unseen cards have few orders. Those are all tried, and so count more than once.
    samples = islice(cycle(guesses(view_of(position), SAMPLES)), SAMPLES)
    for sample, imagined in enumerate(samples, 1):
        first = yield from judge(rules, rules.after(imagined, plan), share)
        second = yield from judge(rules, rules.after(imagined, other), share)
        gains += (first, second) == ("winnable", "unwinnable")
        losses += (first, second) == ("unwinnable", "winnable")
        if progress:
            progress(sample / SAMPLES)
    # A sign test: between equally good moves, a lead this large is rare.
    return gains > losses and (gains - losses) ** 2 >= 3 * (gains + losses)
