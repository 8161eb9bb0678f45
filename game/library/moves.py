"""From a program's text to a legal move."""

from game.errors import InputError
from game.library.errors import IllegalMove, shown
from game.notation import format_move, parse_moves
from game.rules import Rules
from game.table import Move, Position


def legal_move(rules: Rules, position: Position, text: object) -> Move:
    try:
        moves = parse_moves(text) if isinstance(text, str) else []
    except InputError:
        moves = []
    if len(moves) > 1:
        raise IllegalMove(f"{shown(text)} is {len(moves)} moves. Give one at a time.")
    if not moves:
        raise IllegalMove(
            f"{shown(text)} is not a move. A move is text, such as '7H-x', '7H-f', '9S-3' or 'd'."
        )
    (move,) = moves
    if (legal := rules.legal(position, move)) is None:
        raise IllegalMove(f"{format_move(move)} is not allowed. {rules.refusal(position, move)}.")
    return legal
