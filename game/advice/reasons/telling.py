"""Evidence in words. Nothing is said here that the evidence or the rules do not give."""

from game.advice.reasons.evidence import Comparison, Evidence
from game.advice.reasons.facts import GAP
from game.cards import UNSEEN
from game.messages import worded
from game.rules import Rules
from game.rules.legality import beaten_by
from game.table import DRAW, TO_DISCARD, Move, View


def told(
    rules: Rules,
    view: View,
    move: Move,
    other: Move | None,
    evidence: Evidence | None,
    *,
    was_played: bool = False,
) -> str:
    """What follows the move in its sentence. If the other was played, it is no longer on offer."""
    if other is None:
        return _by_the_rules(rules, view, move, evidence)
    rival = _named(rules, view, other, beside=move)
    judgement = "judged" if was_played else "judgement"
    if evidence is None:
        return worded(f"reason.{judgement}", other=rival)
    if evidence.contrast == "none":
        return worded(f"reason.gain_by_{judgement}", gain=_gain(rules, evidence), other=rival)
    if evidence.is_its_own_play:
        return _buried(rules, view, move, other) or worded("reason.only_place", other=rival)
    contrast, most = evidence.contrast.replace(" ", "_"), _rival_amount(rules, evidence)
    gain = _gain(rules, evidence)
    if most or (evidence.amount > 1 and contrast != "slower" and not _takes_suits(rules)):
        return worded(f"fewer.{contrast}", gain=gain, other=rival, count=most)
    return worded(f"contrast.{contrast}", gain=gain, other=rival)


def told_briefly(rules: Rules, view: View, comparison: Comparison) -> str:
    """Only what the move gains. Empty if that is no more than its rival does."""
    line, rival, evidence = comparison
    if not rival:
        return _by_the_rules(rules, view, line[0], evidence)
    if evidence is None or evidence.contrast == "none":
        return ""
    if evidence.is_its_own_play:
        return _buried(rules, view, line[0], rival[0]) or worded("reason.place_now")
    return _gain(rules, evidence)


def told_of_other(rules: Rules, evidence: Evidence | None) -> str:
    """How the rival falls short of that gain, in a sentence of its own."""
    if evidence is None or evidence.contrast == "none":
        return worded("shortfall.none")
    contrast, most = evidence.contrast.replace(" ", "_"), _rival_amount(rules, evidence)
    if most:
        return worded(f"shortfall.fewer_{contrast}", count=most)
    if evidence.is_kept:
        return worded("shortfall.given_up")
    return worded("shortfall.before_deal" if evidence.is_before_deal else f"shortfall.{contrast}")


def _buried(rules: Rules, view: View, move: Move, other: Move) -> str:
    if other != DRAW or not view.stock or view.waste[-1:] != (move.card,):
        return ""
    return worded("reason.buried_for_good" if view.pass_number == rules.passes else "reason.buried")


def _rival_amount(rules: Rules, evidence: Evidence) -> int:
    is_in_suits = evidence.fact.kind == "score" and _takes_suits(rules)
    return evidence.rival_amount // 13 if is_in_suits else evidence.rival_amount


def told_against(
    rules: Rules, view: View, move: Move, best: Move, evidence: Evidence | None
) -> str:
    """For a lesser move, from the evidence for the best. Empty if that shows no difference."""
    if evidence is None or evidence.contrast == "none":
        return ""
    better = _named(rules, view, best, beside=move)
    if evidence.is_its_own_play:
        return worded("reason.loses_place", card=evidence.fact.card, other=better)
    return worded("reason.falls_short", gain=_gain(rules, evidence), other=better)


def _named(rules: Rules, view: View, move: Move, beside: Move) -> str:
    """Two moves may read alike where cards have twins."""
    said = rules.describe(view, move, "to_do")
    is_alike = said == rules.describe(view, beside, "to_do")
    return worded("reason.the_other_way") if is_alike else said


def _gain(rules: Rules, evidence: Evidence) -> str:
    fact, amount, line = evidence[:3]
    if fact == GAP and line[0] == DRAW and rules.deals_on_columns:
        return worded("kept.dealt_gap", count=amount)
    if evidence.is_kept:
        return worded(f"kept.{fact.kind}", count=amount, card=fact.card)
    kind: str = fact.kind
    if kind == "score" and rules.foundations:
        kind, amount = ("suit", amount // 13) if _takes_suits(rules) else ("home", amount)
    if len(line) == 1:
        is_own = fact.kind in ("reserve", "ace") and fact.card == line[0].card
        kind = f"own_{kind}" if is_own else kind
        return worded(f"now.{kind}", count=amount, card=fact.card)
    gain = worded(f"can.{kind}", count=amount, card=fact.card)
    if evidence.is_before_deal:
        return worded("when.before_deal", gain=gain)
    return worded("when.moves", gain=gain, count=len(line))


def _takes_suits(rules: Rules) -> bool:
    return bool(rules.table.foundations and rules.table.foundations.whole_suits)


def _by_the_rules(rules: Rules, view: View, move: Move, evidence: Evidence | None) -> str:
    """For a move that is compared with no other."""
    is_by_suit = rules.discards == "lower of a suit"
    if move.to == TO_DISCARD and is_by_suit:
        opens_gap = (move.card,) in view.columns and not view.reserve
        name = "beaten_leaving_gap" if opens_gap else "beaten"
        return worded(f"reason.{name}", card=beaten_by(view, move.card))
    if move.to == TO_DISCARD and rules.discards:
        return worded("reason.alone")
    if move == DRAW and is_by_suit and all(view.columns):
        return worded("reason.no_discard_or_gap")
    if move == DRAW and rules.passes is None and UNSEEN in view.stock:
        return worded("reason.look")
    kind = evidence.fact.kind if evidence and len(evidence.line) == 1 else None
    if move == rules.safe_move(view) and kind not in ("turn_up", "reserve", "gap"):
        return worded("reason.safe")
    if evidence:
        return _gain(rules, evidence)
    useful = [each for each in rules.legal_moves(view) if not rules.is_lone(view, each)]
    return worded("reason.forced" if useful == [move] else "reason.nothing_better")
