"""A table's rules, and its moves, in words."""

from collections.abc import Iterator

from game.cards import CODES
from game.messages import worded
from game.rules.legality import beaten_by
from game.rules.moving import Mechanics
from game.rules.piles import Foundations, Places
from game.table import DRAW, TO_CELL, TO_DISCARD, TO_FOUNDATION, Move, Position


def rule_lines(rules: Mechanics) -> list[str]:
    parts = (_scoring, _columns, _other_piles, _gaps, _stock, _winning)
    return [line for part in parts for line in part(rules)]


def _choice(rule: str, choice: object, **values: object) -> str:
    """The sentence for one of the words that a field may have."""
    return worded(f"rule.{rule}_{as_name(choice)}", **values)


def as_name(choice: object) -> str:
    """As part of a message's name."""
    return str(choice).replace(",", "").replace(" ", "_")


def _scoring(rules: Mechanics) -> Iterator[str]:
    foundations, discard = rules.table.foundations, rules.table.discard
    size = len(rules.shape.pack)
    if foundations and foundations.whole_suits:
        yield worded("rule.whole_suits", size=size)
    elif foundations and foundations.start == "dealt card":
        yield worded("rule.from_base", size=size)
    elif foundations:
        yield worded("rule.from_ace", size=size)
    elif discard:
        yield _choice("discard", discard.takes, total=discard.total)
        if discard.takes == "pairs" and discard.total <= 13:
            yield worded("rule.goes_alone", total=discard.total)
    else:
        yield _choice("waste", rules.waste_takes)


def _columns(rules: Mechanics) -> Iterator[str]:
    columns = rules.tableau
    if isinstance(rules.table.columns, Places):
        yield _choice("places", "face down" if rules.table.columns.face_down else "face up")
    elif columns.build:
        yield f"{_choice('build', columns.build)} {_choice('move', _moving(rules))}"
    if columns.face_up is not None:
        yield worded("rule.face_down")


def _moving(rules: Mechanics) -> str:
    """Where every column is a run, there is no need to say that only runs move."""
    is_plain = rules.tableau.move == "runs" and are_all_runs(rules)
    return "columns" if is_plain else rules.tableau.move


def are_all_runs(rules: Mechanics) -> bool:
    """Whether a card can come to lie face up on another only by building."""
    columns = rules.tableau
    is_dealt_so = (columns.face_up == 1 or max(columns.cards) <= 1) and not columns.more_cards
    return bool(columns.build and is_dealt_so and not rules.deals_on_columns)


def _other_piles(rules: Mechanics) -> Iterator[str]:
    others = [pile for pile in rules.sources if pile in ("reserve", "waste", "stock")]
    sentences = []
    if others:
        piles = [worded(f"the.{pile}") for pile in others]
        sentences.append(worded("rule.in_play", piles=piles, count=len(piles)))
    if (foundations := rules.table.foundations) and not foundations.whole_suits:
        sentences.append(_taking_back(foundations, follows=bool(others)))
    if sentences:
        yield " ".join(sentences)
    if rules.cells:
        yield worded("rule.cells", count=len(rules.cells))


def _taking_back(foundations: Foundations, *, follows: bool) -> str:
    if not foundations.take_back:
        return worded("rule.no_taking_back")
    return _choice("take_back", foundations.start if follows else "empty")


def _gaps(rules: Mechanics) -> Iterator[str]:
    columns = rules.tableau
    if columns.refill and columns.gap == "any card":
        yield worded("rule.refill_then_any")
        return
    if columns.refill:
        yield worded("rule.refill")
    if columns.build is None and columns.gap == "any card":
        yield worded("rule.gap_top_card")
    elif columns.build or columns.gap != "nothing":
        yield _choice("gap", columns.gap)


def _stock(rules: Mechanics) -> Iterator[str]:
    if rules.table.stock and rules.deals_on_columns:
        yield _choice("deal_after", rules.table.stock.waits_for or "nothing")
    elif rules.table.stock:
        passes = {None: "any", 1: "once", 2: "twice"}.get(rules.passes, "several")
        yield _choice("passes", passes, count=rules.turn, passes=rules.passes)


def _winning(rules: Mechanics) -> Iterator[str]:
    if rules.discards == "lower of a suit":
        yield worded("rule.win_with_aces", aces=len(rules.table.suits))
    elif not rules.foundations:
        yield _choice("win_with", "places" if rules.covers else "columns")


def opening_tip(rules: Mechanics) -> str:
    foundations = rules.table.foundations
    if not foundations:
        return _choice("tip", rules.discards or "neighbours", total=_total(rules))
    if foundations.whole_suits:
        return _choice("tip", "whole suits")
    return _choice("tip", "stock" if rules.table.stock else "no stock")


def _total(rules: Mechanics) -> int:
    return rules.table.discard.total if rules.table.discard else 0


def describe(rules: Mechanics, position: Position, move: Move, form: str = "do") -> str:
    """A legal move: to `do`, as an instruction; or a `to_do` or `done` within a sentence."""
    kind, values = _told(rules, position, move)
    return worded(f"{form}.{kind}", card=move.card, **values)


def _told(rules: Mechanics, position: Position, move: Move) -> tuple[str, dict[str, int]]:
    if move == DRAW and rules.deals_on_columns:
        return "deal", {"count": min(len(rules.columns), len(position.stock))}
    if move == DRAW:
        return "turn" if position.stock else "turn_over", {}
    if move.to == TO_DISCARD:
        return rules.target(position, move), {}
    if move.to == TO_FOUNDATION:
        return "foundation", {}
    if move.to in CODES:
        return "pair", {"other": CODES.index(move.to)}
    if move.to == TO_CELL or move.to in rules.cells:
        return "cell", {}
    return (
        ("gap", {}) if position.is_gap(move.to) else ("build", {"top": position.pile(move.to)[-1]})
    )


def why_allowed(rules: Mechanics, position: Position, move: Move) -> str:
    """For a learner: why a legal move is right, or "" where that needs no telling."""
    if rules.discards == "lower of a suit" and move.to == TO_DISCARD:
        higher = beaten_by(position, move.card)
        return worded("rule.yes_beaten", card=move.card, other=higher)
    return ""
