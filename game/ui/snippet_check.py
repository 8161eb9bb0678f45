"""For embedding.html: whether a board with the attributes that a writer has chosen would work."""

from datetime import date

from game.advice.search import Search
from game.advice.solver import fewest_left
from game.deals import means_today, parse_deal
from game.errors import InputError
from game.rules import find_rules
from game.ui import words
from game.ui.request import Request
from game.ui.sessions.exercise import Exercise
from game.ui.study_requests import study_for

BEST_GOAL = "best"
"""In place of a goal, it asks the solver to choose one."""


def check(request: Request, today: date) -> Search[dict[str, str]]:
    """Either a `problem`, or a `note` and the attributes to write in place of those given."""
    try:
        return (yield from _settled(request, today))
    except InputError as error:
        return {"problem": str(error)}


def _settled(request: Request, today: date) -> Search[dict[str, str]]:
    rules = find_rules(request.game or "")
    settled = {"deal": str(parse_deal(request.deal, today))} if request.deal else {}
    if not request.is_study:
        return {"deal": "today"} if means_today(request.deal or "") else settled
    is_best = None
    if request.goal == BEST_GOAL:
        history = study_for(rules, request._replace(goal=None), today).history
        best = yield from fewest_left(rules, history.positions[0])
        left = min(best.left, rules.cards_left(history.positions[-1]))
        if left == history.cards_left:
            raise InputError("The solver finds no way to improve on this position.")
        settled["goal"], is_best = f"left {left}" if left else "win", best.proved
        request = request._replace(goal=settled["goal"])
    study = study_for(rules, request, today)
    if complaint := study.take_complaint():
        raise InputError(complaint)
    if isinstance(study, Exercise):
        settled["note"] = yield from _solvers_word(study)
        if is_best is not None and study.goal:  # Nothing is better than a win.
            settled["note"] += " No line does better." if is_best else " It may not be the best."
    return settled


def _solvers_word(exercise: Exercise) -> Search[str]:
    while exercise.work:
        exercise.work.advance()
        yield
    if exercise.status == "lost":
        raise InputError(exercise.message)
    if not (exercise.way and exercise.way.line):
        raise InputError(
            "The solver cannot tell whether this goal can be reached. "
            "Choose an easier one, or play a solution of your own."
        )
    moves = words.counted(len(exercise.way.line), "move")
    return f"Checked: “{exercise.task}” can be done, in {moves}."
