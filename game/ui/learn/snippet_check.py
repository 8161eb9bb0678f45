"""For embedding.html: whether a board with the attributes that a writer has chosen would work."""

import re
from contextlib import suppress
from datetime import date
from itertools import chain

from game.advice.solver import fewest_left
from game.cards import Card
from game.deals import means_today, parse_deal
from game.errors import InputError
from game.messages import worded
from game.notation import parse_cards, parse_commented_moves
from game.records.games.history import History, IllegalMoveError
from game.rules import find_rules, with_typed_rules
from game.table import Move
from game.ui.learn.example import Example
from game.ui.learn.exercise import Exercise
from game.ui.learn.study import Study
from game.ui.learn.study_requests import study_for
from game.ui.request import Request
from game.work import Work

BEST_GOAL = "best"
"""In place of a goal, it asks the solver to choose one."""


def check(request: Request, today: date) -> Work[dict[str, str]]:
    """Either a `problem`, or a `note` or `warning` and attributes to replace those given.

    Beside a problem with the moves, `illegal` counts from 0 those to leave out so that the rest
    can be played.
    """
    try:
        return (yield from _settled(request, today))
    except InputError as error:
        return {"problem": str(error)}


def _settled(request: Request, today: date) -> Work[dict[str, str]]:
    rules = with_typed_rules(find_rules(request.game or ""), request.rules or "")
    settled = {"deal": str(parse_deal(request.deal, today))} if request.deal else {}
    if not request.is_study:
        return {"deal": "today"} if means_today(request.deal or "") else settled
    try:
        study = study_for(rules, request._replace(goal=None), today)
    except IllegalMoveError as error:
        bare = study_for(rules, request._replace(goal=None, moves=None, start=None), today)
        line, _ = parse_commented_moves(request.moves or "")
        return {"problem": str(error), "illegal": " ".join(map(str, _illegal(bare.history, line)))}
    if complaint := study.take_complaint():
        raise InputError(complaint)
    if request.goal:
        return settled | (yield from _settled_goal(study, request, today))
    if isinstance(study, Example) and _turns_up_unnamed(study, study.line):
        settled["warning"] = worded("maker.moves_on_unnamed")
    return settled


def _illegal(history: History, line: list[Move]) -> list[int]:
    numbers = []
    for number, move in enumerate(line):
        try:
            history.play([move])
        except IllegalMoveError:
            numbers.append(number)
    return numbers


def _settled_goal(study: Study, request: Request, today: date) -> Work[dict[str, str]]:
    """`study` is what the request gives without its goal."""
    rules, history, settled, claims = study.rules, study.history, {}, []
    doubts = [worded("maker.doubt")] if _unnamed(study) else []
    if request.goal == BEST_GOAL:
        best = yield from fewest_left(rules, history.positions[0])
        left = min(best.left, rules.cards_left(history.positions[-1]))
        if left == history.cards_left:
            raise InputError(" ".join([worded("maker.no_gain"), *doubts]))
        settled["goal"] = f"left {left}" if left else "win"
        request = request._replace(goal=settled["goal"])
        if left:  # Nothing is better than a win.
            claims = (
                [worded("maker.proved"), *doubts] if best.proved else [worded("maker.not_proved")]
            )
    exercise = study_for(rules, request, today)
    assert isinstance(exercise, Exercise)
    while exercise.work:
        exercise.work.advance()
        yield
    if exercise.status == "lost":
        raise InputError(" ".join([exercise.message, *doubts]))
    if not (exercise.way and exercise.way.line):
        raise InputError(worded("maker.unknown"))
    if _turns_up_unnamed(study, exercise.way.line):
        return settled | {"warning": worded("maker.answer_on_unnamed", task=exercise.task)}
    checked = worded("maker.checked", task=exercise.task, count=len(exercise.way.line))
    return settled | {"note": " ".join([checked, *claims])}


def _unnamed(study: Study) -> set[Card]:
    """The cards that the board has put in place of `??`."""
    if isinstance(study.origin, int):
        return set()
    first = study.history.positions[0]
    cards = {*chain(*first.columns, *first.cells, first.stock, first.waste, first.reserve)}
    for word in re.split(r"[][\s,./;:]+", study.origin):
        with suppress(InputError):
            cards.difference_update(parse_cards(word))
    return cards


def _turns_up_unnamed(study: Study, line: list[Move]) -> bool:
    """Whether one is on top of a pile while a move is still to be made."""
    unnamed = _unnamed(study)
    return any(
        unnamed.intersection(pile[-1:])
        for position in History(study.rules, study.history.positions[0], [line]).positions[:-1]
        for pile in (*position.columns, position.waste, position.reserve)
    )
