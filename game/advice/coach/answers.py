"""Right or wrong: the coach's answer to another try at a choice that went badly."""

from typing import Literal, NamedTuple

from game.advice.coach.choices import judge_move
from game.advice.hints import weighing_of
from game.advice.hints.wording import closeness, sentence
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
        figures = closeness(
            judgement.after_played, judgement.after_best, "the best", is_better=False
        )
        return Answer("wrong", f"Not that one: {figures}. Try another move.")
    if judgement:
        praise = "Right!" if judgement.grade == "best" else "Good enough. The very best:"
        return Answer("right", f"{praise} {judgement.why}")
    weighing = weighing_of(rules, view)
    if move in (yield from weighing.evident()) or move == (yield from weighing.hints())[0]:
        reasons = yield from weighing.reasons(move, None)
        return Answer("right", f"Right! {sentence(rules.describe(view, move), reasons)}")
    if weighing.is_idle(move):
        return Answer("idle", "That move decides nothing. Try another.")
    return Answer("right", "Right! That is as good as the best move.")
