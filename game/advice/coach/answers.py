"""Right or wrong: the coach's answer to another try at a choice that went badly."""

from typing import Literal, NamedTuple

from game.advice.coach.choices import judge_move
from game.advice.finish import safe_moves
from game.advice.hints import reason_for, weighing_of
from game.advice.hints.wording import closeness, sentence
from game.messages import worded
from game.rules import Rules
from game.table import Move, View
from game.work import Work


class Answer(NamedTuple):
    kind: Literal["right", "wrong", "idle", "before"]
    """An idle move decides nothing, and one that comes before is right but needs no thought.
    After either, the choice is still to be made."""
    words: str
    """They give the better move away only once it has been found, or nearly."""


def answer_to(rules: Rules, view: View, move: Move) -> Work[Answer]:
    weighing = weighing_of(rules, view)
    if move in (yield from weighing.evident()) and (yield from _has_choice_to_come(rules, view)):
        return Answer("before", worded("answer.before"))
    judgement = yield from judge_move(rules, view, move)
    if judgement and judgement.is_lesson:
        figures = closeness(judgement.after_played, judgement.after_best, "best", is_better=False)
        return Answer("wrong", worded("answer.wrong", figures=figures))
    if judgement:
        if judgement.grade != "best":
            return Answer("right", worded("answer.good_enough", why=judgement.why))
        return Answer("right", worded("answer.right", why=judgement.why))
    if move in (yield from weighing.evident()) or [move] == (yield from weighing.hints())[:1]:
        reason = yield from reason_for(rules, view, weighing, move, None)
        why = sentence(rules.describe(view, move), reason.words)
        return Answer("right", worded("answer.right", why=why))
    if weighing.is_idle(move):
        return Answer("idle", worded("answer.idle"))
    return Answer("right", worded("answer.as_good"))


def _has_choice_to_come(rules: Rules, view: View) -> Work[bool]:
    """After the safe moves, and before any new card."""
    after = View(rules.after(view, safe_moves(rules, view)))
    if after == view or after.hidden != view.hidden or rules.status(after) != "playing":
        return False
    weighing = weighing_of(rules, after)
    return not (yield from weighing.evident()) and len((yield from weighing.hints())) > 1
