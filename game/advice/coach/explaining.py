"""Why one move is better than another: in a few words, and as two lines to play on the table."""

from typing import NamedTuple

from game.advice.coach.themes import theme_of
from game.advice.finish import safe_moves
from game.advice.reasons import Comparison, told_briefly, told_of_other
from game.habits import Habit
from game.messages import worded
from game.rules import Rules
from game.table import DRAW, Move, View

_FEW_PLAYS = 4
_MOST_PLAYS = 12
"""A longer line is cut short, even if what it gains comes only at its end."""


class Explanation(NamedTuple):
    view: View
    better: list[Move]
    other: list[Move]
    """Each starts with its move, and needs no unseen card. There may be no other."""
    is_fault: bool
    """The other move was played. Otherwise the better one was."""
    to_do: str
    """The better move, within a sentence."""
    gain: str
    """What the better move gains, to follow it in a sentence. Empty if the table shows nothing."""
    shortfall: str
    """A sentence on how the other line compares."""
    theme: Habit | None


def explained(rules: Rules, view: View, comparison: Comparison, *, is_fault: bool) -> Explanation:
    line, rival, evidence = comparison
    better = _first_plays(line, _FEW_PLAYS)
    if evidence and len(evidence.line) > 1 and _plays(evidence.line) <= _MOST_PLAYS:
        better = evidence.line
    return Explanation(
        view,
        better,
        _first_plays(rival, max(_FEW_PLAYS, _plays(better))),
        is_fault,
        better_move(rules, view, comparison, "to_do"),
        _gain(rules, view, comparison),
        told_of_other(rules, evidence),
        theme_of(rules, view, rival[0], evidence) if is_fault else None,
    )


def better_move(rules: Rules, view: View, comparison: Comparison, form: str) -> str:
    """In words. Where it needs no thought, the real choice is the first move that does."""
    first = rules.describe(view, comparison.line[0], form)
    if (choice := _later_choice(rules, view, comparison)) is None:
        return first
    safe = safe_moves(rules, view)
    then = rules.describe(rules.after(view, safe), choice, "to_do")
    return worded(
        "coach.then" if len(safe) == 1 else "coach.then_after_all", first=first, then=then
    )


def _later_choice(rules: Rules, view: View, comparison: Comparison) -> Move | None:
    """The move after the safe ones with which the line begins."""
    line, other, _ = comparison
    safe = safe_moves(rules, view) if line[0] == rules.safe_move(view) else []
    choice = line[len(safe)] if safe and line[: len(safe)] == safe and line[len(safe) :] else None
    return choice if choice and other and choice.card != other[0].card else None


def _gain(rules: Rules, view: View, comparison: Comparison) -> str:
    """That a card can be played is no reason for playing it."""
    choice, evidence = _later_choice(rules, view, comparison), comparison.evidence
    gain = told_briefly(rules, view, comparison)
    fact = evidence.fact if gain and evidence else None
    is_circular = choice and fact and (fact.kind, fact.card) == ("play", choice.card)
    return worded("reason.place_now") if is_circular else gain


def _plays(line: list[Move]) -> int:
    """Turns of the stock are not counted."""
    return len(line) - line.count(DRAW)


def _first_plays(line: list[Move], most: int) -> list[Move]:
    ends = [length for length, move in enumerate(line, 1) if move != DRAW][:most]
    return line[: ends[-1] if ends else 1]
