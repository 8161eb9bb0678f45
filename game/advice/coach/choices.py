"""The grade of one move. It is given the player's view, so no unseen card can sway it."""

from typing import NamedTuple

from game.advice.coach.scale import MISTAKE, NOTICEABLE, Grade, cost_of, grade_of
from game.advice.hints import weighing_of
from game.advice.hints.wording import closeness, sentence
from game.advice.search import Search
from game.advice.search.outlook import SURE, Outlook
from game.advice.search.weighing import Weighing
from game.rules import Rules
from game.table import Move, View


class Verdict(NamedTuple):
    played: Move
    best: Move
    """The move that was played, if nothing was better."""
    after_played: Outlook
    after_best: Outlook
    cost: int
    why: str
    """What the best move gains: over the one played, or if that is the best, over the next."""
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
    """A verdict with its place in a game."""

    at: int
    """The move's number, from 1."""
    verdict: Verdict

    @property
    def played(self) -> Move:
        return self.verdict.played

    @property
    def best(self) -> Move:
        return self.verdict.best

    @property
    def grade(self) -> Grade:
        return self.verdict.grade

    @property
    def chance_played(self) -> float:
        return self.verdict.after_played.chance / SURE

    @property
    def chance_best(self) -> float:
        return self.verdict.after_best.chance / SURE

    @property
    def why(self) -> str:
        return self.verdict.why


_MOST_REMEMBERED = 500
_remembered: dict[tuple[Rules, View, Move], Verdict | None] = {}
"""A move is judged during play, again for the result, and again for the review."""


def judge_move(rules: Rules, view: View, played: Move) -> Search[Verdict | None]:
    """None if a legal move was no real choice: forced, idle, or as good as all the others."""
    key = rules, view, played
    if key not in _remembered:
        verdict = yield from _judge(rules, view, played)
        if len(_remembered) >= _MOST_REMEMBERED:
            del _remembered[next(iter(_remembered))]
        _remembered[key] = verdict
    return _remembered[key]


def _judge(rules: Rules, view: View, played: Move) -> Search[Verdict | None]:
    weighing = weighing_of(rules, view)
    yield
    if weighing.is_idle(played) or rules.status(view) != "playing":
        return None
    evident = yield from weighing.evident()
    hints = evident or (yield from weighing.ranked())
    best = hints[0]
    if played == best and not hints[1:]:
        return None
    after_best = yield from weighing.outlook(best)
    after_played = _no_better_than(after_best, (yield from weighing.outlook(played)))
    cost = cost_of(rules, after_best, after_played)
    if cost >= NOTICEABLE:
        why = yield from _why(rules, view, weighing, (best, after_best), (played, after_played))
        return Verdict(played, best, after_played, after_best, cost, why)
    own = [move for move in hints if _is_same(view, move, played)]
    if evident or not own:
        return None
    return (yield from _praise(rules, view, weighing, played, after_best, hints))


def _praise(
    rules: Rules, view: View, weighing: Weighing, played: Move, outlook: Outlook, hints: list[Move]
) -> Search[Verdict | None]:
    """A best move was a choice only if some other was worse."""
    is_alone = True
    for other in [move for move in hints if not _is_same(view, move, played)]:
        after_other = _no_better_than(outlook, (yield from weighing.outlook(other)))
        lead = cost_of(rules, outlook, after_other)
        if lead >= NOTICEABLE:
            why = yield from _why(rules, view, weighing, (played, outlook), (other, after_other))
            return Verdict(played, played, outlook, outlook, 0, why, lead * is_alone)
        is_alone = False
    return None


def _why(
    rules: Rules,
    view: View,
    weighing: Weighing,
    better: tuple[Move, Outlook],
    worse: tuple[Move, Outlook],
) -> Search[str]:
    reasons = yield from weighing.reasons(better[0], worse[0])
    return sentence(rules.describe(view, better[0]), reasons, closeness(better[1], worse[1]))


def _no_better_than(best: Outlook, other: Outlook) -> Outlook:
    """Hint weighs a little more than the chance, so its move may be behind by a hair."""
    return other._replace(chance=min(other.chance, best.chance))


def _is_same(view: View, move: Move, other: Move) -> bool:
    """One gap is as good as another."""
    is_gap_for_both = view.is_gap(move.to) and view.is_gap(other.to)
    return move.card == other.card and (move.to == other.to or is_gap_for_both)
