"""Why a move is refused, in a short line. Each function is given a view."""

from game.cards import ACE, CODES, UNSEEN, Card, card_of, is_red, rank, suit
from game.messages import worded
from game.notation import format_move
from game.rules.moving import Mechanics
from game.table import (
    DRAW,
    TO_CELL,
    TO_DISCARD,
    TO_FOUNDATION,
    Move,
    Position,
    Slot,
    height,
    kind_of,
    source_mark,
)


def why_refused(rules: Mechanics, view: Position, move: Move) -> str:
    if rules.is_won(view):
        return worded("refusal.won")
    if move == DRAW:
        return why_not_draw(rules, view)
    if not move.source and (able := rules.able(view, move)):
        named = [format_move(move._replace(source=source_mark(slot.pile))) for slot in able]
        return worded("refusal.twins", moves=named)
    copies = view.slots_of(move.card)
    slots = [slot for slot in copies if move.source in ("", source_mark(slot.pile))]
    if copies and not slots:
        return worded("refusal.elsewhere", card=move.card)
    if not slots:
        return worded("refusal.not_face_up", card=move.card)
    slot = min(slots, key=lambda slot: bool(why_stuck(rules, view, slot)))
    return why_stuck(rules, view, slot) or _why_not_there(rules, view, slot, move.to)


def why_stuck(rules: Mechanics, view: Position, slot: Slot) -> str | None:
    """Why a card cannot even be picked up, or None if it can."""
    if slot.depth in rules.lifted(view, slot.pile):
        return None
    card, kind = view.card_at(slot), kind_of(slot.pile)
    if card == UNSEEN:
        return worded("refusal.face_down")
    if kind == "stock":
        return worded("refusal.not_face_up", card=card)
    if kind == "discard" or (kind == "waste" and rules.waste_takes):
        return worded(f"refusal.stays_on_{kind}")
    if rules.is_covered(view, slot.pile):
        return worded("refusal.under_a_place", card=card)
    if kind == "column" and rules.tableau.move == "runs in suit":
        return worded("refusal.not_a_run_in_suit", card=card)
    if kind == "column" and rules.tableau.move != "one card":
        return worded("refusal.not_a_run", card=card)
    if slot != view.top_of(slot.pile):
        return worded("refusal.covered", card=card)
    if not (rules.table.foundations and rules.table.foundations.take_back):
        return worded("refusal.stays_on_foundation")
    if rules.table.foundations.start == "aces":
        return worded("refusal.ace_stays")
    return worded("refusal.base_stays")


def why_idle(rules: Mechanics, view: Position, slot: Slot) -> str:
    """Why a card that can be picked up has no move to make at a tap."""
    card = view.card_at(slot)
    if rules.discards == "lower of a suit":
        if rank(card) == ACE:
            return worded("refusal.aces_are_high")
        return worded(f"refusal.no_higher_{CODES[card][1]}")
    if rules.table.discard and 0 < (wanted := rules.table.discard.total - rank(card)) <= 13:
        return worded("refusal.no_partner", card=card, wanted=wanted)
    if rules.waste_takes and view.waste:
        return worded("refusal.no_neighbour", card=card, top=view.waste[-1])
    if columns := [name for name in rules.columns_for(view, card) if name != slot.pile]:
        return _too_long(rules, view, max(columns, key=lambda to: rules.longest_run(view, to)))
    return worded("refusal.nowhere", card=card)


def why_not_draw(rules: Mechanics, view: Position) -> str:
    if not rules.table.stock:
        return worded("refusal.no_stock")
    if view.stock and rules.table.stock.waits_for == "discards":
        return worded("refusal.discard_first", card=rules.discardable(view)[0].card)
    if view.stock:
        return worded("refusal.fill_gaps_first")
    if rules.deals_on_columns:
        return worded("refusal.no_redeal")
    if not view.waste or rules.passes in (None, 1):
        return worded("refusal.stock_empty")
    if rules.passes == 2:
        return worded("refusal.both_passes")
    return worded("refusal.all_passes", passes=rules.passes)


def _why_not_there(rules: Mechanics, view: Position, slot: Slot, to: str) -> str:
    card = view.card_at(slot)
    if to == TO_DISCARD and not rules.foundations:
        if rules.discards == "pairs":
            return worded("refusal.needs_partner", card=card)
        return why_idle(rules, view, slot)
    if to.isdecimal() and to not in rules.columns:
        return worded("refusal.no_column", number=to)
    if to in CODES and rules.discards == "pairs":
        return _why_no_pair(rules, view, card, CODES.index(to))
    if rules.cells and (to == TO_CELL or to in rules.cells):
        return _why_no_cell(view, slot, to)
    if to == TO_FOUNDATION and rules.foundations:
        return _why_not_up(rules, view, slot)
    if to in rules.columns and (rules.tableau.build or (view.is_gap(to) and not rules.covers)):
        return _why_not_on_column(rules, view, slot, to)
    if rules.discards == "lower of a suit":
        return worded("refusal.gap_or_discard")
    if rules.waste_takes:
        return worded("refusal.waste_only")
    if rules.foundations and rules.tableau.build and not rules.cells:
        return worded("refusal.column_or_foundation")
    return worded("refusal.not_there", card=card)


def _why_no_pair(rules: Mechanics, view: Position, card: Card, other: Card) -> str:
    assert rules.table.discard
    if rank(card) + rank(other) != (total := rules.table.discard.total) or card == other:
        return worded("refusal.wrong_total", card=card, other=other, total=total)
    reasons = (why_stuck(rules, view, slot) for slot in view.slots_of(other))
    return next(reasons, None) or worded("refusal.not_face_up", card=other)


def _why_no_cell(view: Position, slot: Slot, to: str) -> str:
    if kind_of(slot.pile) in ("cell", "foundation"):
        return worded("refusal.cell_to_cell")
    if to == TO_CELL and all(view.cells):
        return worded("refusal.cells_full")
    return worded("refusal.one_in_a_cell")


def _why_not_up(rules: Mechanics, view: Position, slot: Slot) -> str:
    card = view.card_at(slot)
    if rules.table.foundations and rules.table.foundations.whole_suits:
        return worded("refusal.whole_suits")
    if slot.pile in rules.foundations:
        return worded("refusal.there_already", card=card)
    if rules.home_for(view, card):
        return worded("refusal.covered_going_up", card=card)
    sizes = [len(view.pile(name)) for name in rules.foundations if name[1] == CODES[card][1]]
    nearest = max(size for size in sizes if size < height(view, card))
    return worded("refusal.foundation_needs", card=card_of(view.base + nearest, suit(card)))


def _why_not_on_column(rules: Mechanics, view: Position, slot: Slot, to: str) -> str:
    card = view.card_at(slot)
    if to == slot.pile:
        return worded("refusal.there_already", card=card)
    if to in rules.columns_for(view, card):
        return _too_long(rules, view, to)
    if view.is_gap(to):
        return worded(f"refusal.gap_takes_{rules.tableau.gap}")
    top = view.pile(to)[-1]
    if height(view, top) == 0:
        if view.base == ACE:
            return worded("refusal.nothing_on_ace")
        return worded("refusal.nothing_on_base", top=top)
    lower = card_of(rank(top) - 1, suit(top))
    if rules.tableau.build == "in suit":
        return worded("refusal.wants_card", card=lower, top=top)
    if rules.tableau.build == "any suit":
        return worded("refusal.wants_rank", rank=rank(lower), top=top)
    if is_red(top) == (rules.tableau.build == "in colour"):
        return worded("refusal.wants_red", rank=rank(lower), top=top)
    return worded("refusal.wants_black", rank=rank(lower), top=top)


def _too_long(rules: Mechanics, view: Position, to: str) -> str:
    return worded("refusal.run_too_long", count=rules.longest_run(view, to))
