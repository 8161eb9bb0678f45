"""What a tap or a drop asks for. The rules then allow or refuse it."""

from typing import NamedTuple

from game.cards import Card
from game.rules import Rules
from game.table import DRAW, FOUNDATIONS, TO_DISCARD, TO_FOUNDATION, Move, Position


class Select(NamedTuple):
    card: Card | None


class Refuse(NamedTuple):
    card: Card
    reason: str


def move_to(card: Card, pile: str) -> Move:
    """Any foundation stands for the card's own, so nobody has to aim."""
    if pile in FOUNDATIONS:
        return Move(card, TO_FOUNDATION)
    return Move(card, TO_DISCARD if pile == "discard" else pile)


def moves_of(rules: Rules, position: Position, card: Card) -> list[Move]:
    return [move for move in rules.legal_moves(position) if move.card == card]


def read_tap(
    rules: Rules, position: Position, selected: Card | None, pile: str, card: Card | None
) -> Move | Select | Refuse:
    """`card` is None for a tap on an empty pile."""
    if pile == "stock":
        return DRAW
    if card == selected:
        return Select(None)
    moves = [] if card is None else moves_of(rules, position, card)
    if selected is not None:
        placing = move_to(selected, pile)
        if not moves or placing in rules.legal_moves(position):
            return placing
    assert card is not None
    builds = [move for move in moves if not position.is_gap(move.to)]
    for move in builds:
        if move.to in (TO_DISCARD, TO_FOUNDATION) or len(builds) == 1:
            return move
    if moves:
        return Select(card)
    return Refuse(card, rules.why_stuck(position, card) or rules.why_idle(position, card))


def selection_prompt(rules: Rules, position: Position, card: Card) -> str:
    if all(position.is_gap(move.to) for move in moves_of(rules, position, card)):
        return rules.gap_prompt(position, card)
    return "Tap the column where it should go"
