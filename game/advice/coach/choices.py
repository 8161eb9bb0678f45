"""The grade of one move. It is given the player's view, so no unseen card can sway it."""

from functools import partial
from typing import NamedTuple

from game.advice.coach.explaining import Explanation, better_move, explained
from game.advice.coach.scale import INACCURACY, MISTAKE, NOTICEABLE, Grade, cost_of, grade_of
from game.advice.hints import reason_for, weighing_of
from game.advice.hints.wording import closeness, length_of_win, sentence
from game.advice.reasons import Evidence
from game.advice.search.outlook import SURE, Outlook
from game.advice.search.recent import Recent
from game.advice.search.weighing import Weighing
from game.habits import Habit
from game.messages import spoken
from game.rules import Rules
from game.table import Move, View
from game.work import Work


class Judgement(NamedTuple):
    played: Move
    best: Move
    """The move that was played, if nothing was better."""
    after_played: Outlook
    after_best: Outlook
    cost: int
    why: str
    """The best move and what it gains, over the one played or else the next, with the figures."""
    figures: str
    evidence: Evidence | None
    explanation: Explanation
    lead: int = 0
    """For a best move, what the next best would have cost."""

    @property
    def grade(self) -> Grade:
        return grade_of(self.cost)

    @property
    def is_lesson(self) -> bool:
        return self.grade in ("inaccuracy", "mistake")

    @property
    def is_find(self) -> bool:
        """The move was the best, and any other would have been a mistake."""
        return self.lead >= MISTAKE


class Choice(NamedTuple):
    """A judgement with its place in a game."""

    at: int
    """The move's number, from 1."""
    judgement: Judgement

    @property
    def played(self) -> Move:
        return self.judgement.played

    @property
    def best(self) -> Move:
        return self.judgement.best

    @property
    def grade(self) -> Grade:
        return self.judgement.grade

    @property
    def chance_played(self) -> float:
        return self.judgement.after_played.chance / SURE

    @property
    def chance_best(self) -> float:
        return self.judgement.after_best.chance / SURE

    @property
    def why(self) -> str:
        return self.judgement.why

    @property
    def theme(self) -> Habit | None:
        return self.judgement.explanation.theme


recent_judgements = Recent[Judgement | None](500)
"""A move is judged during play, again for the result, and again for the review."""


def judge_move(rules: Rules, view: View, played: Move) -> Work[Judgement | None]:
    """None if a legal move was no real choice: forced, idle, or as good as all the others."""
    question = rules, view, played, spoken().code  # A judgement holds words.
    return recent_judgements.answer(question, partial(_judge, rules, view, played))


def _judge(rules: Rules, view: View, played: Move) -> Work[Judgement | None]:
    weighing = weighing_of(rules, view)
    yield
    if weighing.is_idle(played) or rules.status(view) != "playing":
        return None
    hints = yield from weighing.hints()
    if not hints or (hints == [played] and not rules.is_open):
        return None
    best = hints[0]
    after_best = yield from weighing.outlook(best)
    after_played = (yield from weighing.outlook(played)).capped_at(after_best)
    cost = cost_of(rules, after_best, after_played)
    if cost >= INACCURACY and not (yield from weighing.bears_out(best, played)):
        return None
    if cost >= NOTICEABLE:
        figures = closeness(rules, after_best, after_played)
        why = yield from _why(rules, view, weighing, best, played, figures, was_played=True)
        return Judgement(played, best, after_played, after_best, cost, *why)
    if rules.is_open and after_played.moves:  # Nearly every move here could have lost the win.
        why = yield from _why(rules, view, weighing, played, None, length_of_win(after_played))
        return Judgement(played, played, after_played, after_played, 0, *why)
    is_a_hint = any(_is_same(view, move, played) for move in hints)
    if not is_a_hint or (yield from weighing.evident()):
        return None
    return (yield from _praise(rules, view, weighing, played, after_best, hints))


def _praise(
    rules: Rules, view: View, weighing: Weighing, played: Move, outlook: Outlook, hints: list[Move]
) -> Work[Judgement | None]:
    """A best move was a choice only if some other was worse."""
    is_alone = True
    for other in [move for move in hints if not _is_same(view, move, played)]:
        after_other = (yield from weighing.outlook(other)).capped_at(outlook)
        lead = cost_of(rules, outlook, after_other)
        if lead >= NOTICEABLE:
            figures = closeness(rules, outlook, after_other)
            why = yield from _why(rules, view, weighing, played, other, figures)
            return Judgement(played, played, outlook, outlook, 0, *why, lead if is_alone else 0)
        is_alone = False
    return None


def _why(
    rules: Rules,
    view: View,
    weighing: Weighing,
    better: Move,
    worse: Move | None,
    figures: str,
    *,
    was_played: bool = False,
) -> Work[tuple[str, str, Evidence | None, Explanation]]:
    words, comparison = yield from reason_for(
        rules, view, weighing, better, worse, figures, was_played=was_played
    )
    why = sentence(better_move(rules, view, comparison, "do"), words)
    explanation = explained(rules, view, comparison, is_fault=was_played)
    return why, figures, comparison.evidence, explanation


def _is_same(view: View, move: Move, other: Move) -> bool:
    """One gap is as good as another."""
    is_gap_for_both = view.is_gap(move.to) and view.is_gap(other.to)
    return move.card == other.card and (move.to == other.to or is_gap_for_both)
