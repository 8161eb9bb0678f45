"""Right or wrong: the coach's answer to another try at a choice that went badly."""

from typing import Literal, NamedTuple

from game.advice.coach.choices import judge_move
from game.advice.hints import weighing_of
from game.advice.hints.wording import closeness, reason_for, sentence
from game.messages import worded
from game.rules import Rules
from game.table import Move, View
from game.work import Work


class Answer(NamedTuple):
    kind: Literal["right", "wrong", "idle"]
    """An idle move decides nothing, so the choice is still to be made."""
    words: str
    """They give the better move away only once it has been found, or nearly."""


def answer_to(rules: Rules, view: View, move: Move) -> Work[Answer]:
    judgement = yield from judge_move(rules, view, move)
    if judgement and judgement.is_lesson:
        figures = closeness(judgement.after_played, judgement.after_best, "best", is_better=False)
        return Answer("wrong", worded("answer.wrong", figures=figures))
    if judgement:
        if judgement.grade != "best":
            return Answer("right", worded("answer.good_enough", why=judgement.why))
        return Answer("right", worded("answer.right", why=judgement.why))
    weighing = weighing_of(rules, view)
    if move in (yield from weighing.evident()) or move == (yield from weighing.hints())[0]:
        action = rules.describe(view, move)
        reason = reason_for(action, (yield from weighing.reasons(move, None)))
        return Answer("right", worded("answer.right", why=sentence(action, reason)))
    if weighing.is_idle(move):
        return Answer("idle", worded("answer.idle"))
    return Answer("right", worded("answer.as_good"))
