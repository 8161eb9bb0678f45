"""The habit behind a fault: from what the move did, and from the evidence for the better one."""

from collections.abc import Iterator
from typing import NamedTuple

from game.advice.finish import safe_moves
from game.advice.reasons import Evidence
from game.cards import ACE, CODES, rank, suit
from game.habits import Habit
from game.rules import Rules
from game.table import DRAW, Move, View, face_down_in_columns, kind_of


class _Deed(NamedTuple):
    """What a move does at once."""

    source: str
    """A kind of pile."""
    place: str
    """The same, or "gap"."""
    rank: int = 0
    turns_up: bool = False
    scores: bool = False
    """With the safe moves after it."""
    makes_a_gap: bool = False
    mixes_suits: bool = False
    """Only where that keeps cards from moving together."""
    lifts_an_ace: bool = False
    """Only where Aces stay on the table."""

    @property
    def gains(self) -> bool:
        return self.turns_up or self.scores


def theme_of(rules: Rules, view: View, played: Move, evidence: Evidence | None) -> Habit | None:
    """None unless the table shows a difference, and some habit accounts for it."""
    if evidence is None or evidence.contrast == "none":
        return None
    made, better = (_deed(rules, view, move) for move in (played, evidence.line[0]))
    is_only_early = played in evidence.line[1:2]
    habits = _habits(made, better, evidence, is_only_early)
    return next((habit for habit, fits in habits if fits), None)


def _habits(
    made: _Deed, better: _Deed, evidence: Evidence, is_only_early: bool
) -> Iterator[tuple[Habit, bool]]:
    """The plainest first: what the better move does at once, and last what it leads to."""
    lost, builds = evidence.fact.kind, made.place == "column"
    removes = made.place in ("waste", "discard")
    yield "reserve-left", lost == "reserve" and better.source == "reserve" != made.source
    yield "cells-left", better.source == "cell" != made.source
    yield "missed-gap", better.makes_a_gap and better.place == "column" and not made.makes_a_gap
    yield "stock-too-soon", made.place == "stock"
    yield "gap-too-soon", made.place == "gap" != better.place
    yield "cell-too-soon", made.place == "cell" != better.place
    yield "up-too-soon", made.place == "foundation" != better.place and not is_only_early
    yield "needless-building", (builds or removes) and better.place == "stock"
    yield "blind-digging", removes and (made.place, made.rank) == (better.place, better.rank)

    both_dig = made.source == better.source == "column" and made.place in ("gap", "cell")
    if both_dig and lost != "ace":
        yield "ace-first", made.lifts_an_ace and not better.lifts_an_ace
        yield "first-gain" if made.gains else "blind-digging", True

    keeps_to_suit = better.place == "column" and not (better.mixes_suits or better.turns_up)
    yield "mixed-suits", made.mixes_suits and (lost == "join" or (keeps_to_suit and not made.gains))
    yield "missed-turn-up", lost == "turn_up" and not made.turns_up
    yield "missed-gap", lost == "gap" and not (evidence.is_kept or made.makes_a_gap)
    yield "first-gain", made.gains and lost in ("score", "turn_up", "gap", "win")
    yield "needless-building", builds and (made.source != "column" or not made.gains)


def _deed(rules: Rules, view: View, move: Move) -> _Deed:
    if move == DRAW:
        return _Deed("stock", "stock")
    target, after = rules.target(view, move), rules.apply(view, move)
    place = "gap" if view.is_gap(target) else kind_of(target)
    place = "discard" if move.to in CODES else place
    is_off_suit = place == "column" and suit(view.pile(target)[-1]) != suit(move.card)
    left = rules.cards_left(rules.after(after, safe_moves(rules, after)))
    return _Deed(
        kind_of(rules.origin(view, move).pile),
        place,
        rank(move.card),
        turns_up=face_down_in_columns(after) < face_down_in_columns(view),
        scores=left < rules.cards_left(view),
        makes_a_gap=after.columns.count(()) > view.columns.count(()),
        mixes_suits=is_off_suit and rules.tableau.move == "runs in suit",
        lifts_an_ace=rank(move.card) == ACE and rules.discards == "lower of a suit",
    )
