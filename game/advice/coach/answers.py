"""Right or wrong: the coach's answer to another try at a choice that went badly."""

from typing import Literal, NamedTuple

from game.advice.coach.choices import judge_move
from game.advice.coach.explaining import Explanation, explained
from game.advice.finish import safe_moves
from game.advice.hints import reason_for, weighing_of
from game.messages import worded
from game.rules import Rules
from game.table import Move, View
from game.work import Work


class Answer(NamedTuple):
    kind: Literal["right", "wrong", "idle", "before"]
    """An idle move decides nothing, and one that comes before does no harm.
    After either, the choice is still to be made."""
    words: str
    """They give the better move away only once it has been found, or nearly."""


def answer_to(rules: Rules, view: View, move: Move, faulted: Move) -> Work[Answer]:
    """`faulted` is the move that was made here the first time."""
    weighing = weighing_of(rules, view)
    evident = yield from weighing.evident()
    if move in evident and (yield from _has_choice_to_come(rules, view)):
        return Answer("before", worded("answer.before"))
    judgement = yield from judge_move(rules, view, move)
    if judgement and (judgement.is_lesson or (judgement.cost and move == faulted)):
        return Answer("wrong", worded("answer.wrong"))
    if move in evident or [move] == (yield from weighing.hints())[:1]:
        fault = None
        if rules.legal(view, faulted):
            fault = yield from judge_move(rules, view, faulted)
        if fault and fault.best == move:
            judgement = fault  # So the reason is the one that Review gives.
        if judgement:
            return Answer("right", _with_gain("right", judgement.explanation))
        reason = yield from reason_for(rules, view, weighing, move, None)
        explanation = explained(rules, view, reason.comparison, is_fault=False)
        return Answer("right", _with_gain("right", explanation))
    if weighing.is_idle(move):
        return Answer("idle", worded("answer.idle"))
    if (yield from _puts_off(rules, view, move, faulted)):
        return Answer("before", worded("answer.put_off"))
    if judgement and judgement.grade != "best":
        return Answer("right", _with_gain("good_enough", judgement.explanation))
    return Answer("right", worded("answer.no_fault"))


def _with_gain(name: str, explanation: Explanation) -> str:
    bare = "" if explanation.gain else "_bare"
    return worded(f"answer.{name}{bare}", move=explanation.to_do, gain=explanation.gain)


def _puts_off(rules: Rules, view: View, move: Move, faulted: Move) -> Work[bool]:
    """After the move, the same fault could still be made."""
    after = View(rules.apply(view, move))
    again = rules.legal(after, faulted) if after.hidden == view.hidden else None
    judgement = (yield from judge_move(rules, after, again)) if again else None
    return bool(judgement and judgement.cost)


def _has_choice_to_come(rules: Rules, view: View) -> Work[bool]:
    """After the safe moves, and before any new card."""
    after = View(rules.after(view, safe_moves(rules, view)))
    if after == view or after.hidden != view.hidden or rules.status(after) != "playing":
        return False
    weighing = weighing_of(rules, after)
    return not (yield from weighing.evident()) and len((yield from weighing.hints())) > 1
