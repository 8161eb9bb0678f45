"""What a tap or a drop asks for. The rules then allow or refuse it."""

from typing import NamedTuple

from game.cards import CODES, UNSEEN, suit
from game.messages import worded
from game.rules import Rules
from game.rules.refusals import why_idle, why_stuck
from game.table import DRAW, TO_CELL, TO_DISCARD, TO_FOUNDATION, Move, Slot, View, source_mark


class Select(NamedTuple):
    slot: Slot | None


class Refuse(NamedTuple):
    reason: str


def move_to(rules: Rules, view: View, slot: Slot, pile: str) -> Move:
    """Any foundation stands for the card's own, so nobody has to aim."""
    to, top = pile, view.pile(pile)[-1:]
    if pile in rules.foundations:
        to = TO_FOUNDATION
    elif pile == "discard" or (pile == "waste" and rules.waste_takes):
        to = TO_DISCARD
    elif rules.discards == "pairs" and top not in ((), (UNSEEN,)):
        to = CODES[top[0]]
    move = Move(view.card_at(slot), to, source_mark(slot.pile))
    return DRAW if (slot.pile, pile) == ("stock", "waste") and not rules.legal(view, move) else move


def moves_of(rules: Rules, view: View, slot: Slot) -> list[Move]:
    """Each begins with this card, also where it is the lower of a pair."""
    if slot.depth not in rules.lifted(view, slot.pile) or rules.is_won(view):
        return []
    card, source = view.card_at(slot), source_mark(slot.pile)
    return [Move(card, to, source) for to in rules.destinations(view, slot)]


def read_tap(rules: Rules, view: View, selected: Slot | None, slot: Slot) -> Move | Select | Refuse:
    """The slot of an empty pile has the depth -1."""
    moves, is_stock = moves_of(rules, view, slot), slot.pile == "stock"
    if is_stock and (slot == selected or not moves):
        return DRAW
    if slot == selected or (selected is None and slot.depth < 0):
        return Select(None)
    if selected is not None:
        placing = move_to(rules, view, selected, slot.pile)
        if not moves or rules.legal(view, placing):
            return placing
    if not moves:
        return Refuse(why_stuck(rules, view, slot) or why_idle(rules, view, slot))
    return _obvious(rules, view, slot, moves) or Select(slot)


def _obvious(rules: Rules, view: View, slot: Slot, moves: list[Move]) -> Move | None:
    if moves[0].to in (TO_DISCARD, TO_FOUNDATION):
        return moves[0]
    # A tap on the stock may as well be meant to turn it.
    if rules.table.asks_first or moves[0].to in CODES or slot.pile == "stock":
        sure = [move for move in moves if not view.is_gap(move.to) and slot.pile != "stock"]
        return sure[0] if len(sure) == 1 else None

    def preference(move: Move) -> tuple[int, bool]:
        """Among equals it goes to the right, so that another tap tries the next column."""
        if move.to == TO_CELL:
            return 2, False
        is_to_the_left = slot.pile in rules.columns and int(move.to) < int(slot.pile)
        if view.is_gap(move.to):
            return 3, is_to_the_left
        return int(suit(view.pile(move.to)[-1]) != suit(move.card)), is_to_the_left

    return min((m for m in moves if not rules.is_lone(view, m)), key=preference, default=None)


def selection_prompt(rules: Rules, view: View, slot: Slot) -> str:
    moves = moves_of(rules, view, slot)
    if slot.pile == "stock":
        return worded("prompt.play_or_turn")
    if moves[0].to in CODES:
        return worded("prompt.partner")
    if not all(view.is_gap(move.to) for move in moves):
        return worded("prompt.column")
    if rules.discards:
        return worded("prompt.gap_instead", reason=why_idle(rules, view, slot))
    return worded("prompt.gap")
