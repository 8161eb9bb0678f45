"""From a search's steps, which name neither columns nor turns of the stock, to real moves."""

from game.advice.search.columns import COLUMNS
from game.advice.search.effort import Trail, steps_of
from game.advice.search.rearranging import column_moves
from game.cards import DECK, Card
from game.rules import Rules
from game.table import DRAW, TO_FOUNDATION, Move, Position
from game.work import Work

HOME, BUILD, GAP = range(3)
"""Where a step takes its cards: to a foundation, on to another card, or to a gap."""


def line_of(rules: Rules, start: Position, trail: Trail, bits: list[int]) -> Work[list[Move]]:
    position, line = start, []
    for cards, where in steps_of(trail):
        for card in [card for card in DECK if bits[card] & cards]:
            while True:
                move = _next_move(rules, position, card, where)
                line.append(move)
                position = rules.apply(position, move)
                if move.card == card and (move.to == TO_FOUNDATION) == (where == HOME):
                    break
        yield
    return line


def _next_move(rules: Rules, position: Position, card: Card, where: int) -> Move:
    """The move that makes a step, or else one that clears the way for it."""
    if card in position.stock or card in position.waste[:-1]:
        return DRAW
    if where == HOME:
        column = next((pile for pile in position.columns if card in pile[:-1]), None)
        if column is None:
            return Move(card, TO_FOUNDATION)
        cover = column[column.index(card) + 1]
        return _build(rules, position, cover) or _to_gap(rules, position, cover)
    build = _build(rules, position, card) if where == BUILD else None
    return build or _to_gap(rules, position, card)


def _build(rules: Rules, position: Position, card: Card) -> Move | None:
    moves = column_moves(rules, position, card)
    return next((move for move in moves if not position.is_gap(move.to)), None)


def _to_gap(rules: Rules, position: Position, card: Card) -> Move:
    """Move to a gap. Canfield's search takes joins for granted, so one may have to make it."""
    if () in position.columns:
        return Move(card, COLUMNS[position.columns.index(())])
    return next(
        move for pile in position.columns for move in column_moves(rules, position, pile[0])
    )
