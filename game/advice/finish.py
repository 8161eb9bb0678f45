"""Auto-finish: the moves that cannot hurt, and the rest of a game with no unseen card."""

from game.cards import CODES
from game.rules import Rules
from game.table import (
    DRAW,
    TO_DISCARD,
    TO_FOUNDATION,
    Move,
    Position,
    View,
    height,
    is_all_seen,
    view_of,
)
from game.work import Work

NODE_BUDGET = 20_000


def safe_moves(rules: Rules, position: Position) -> list[Move]:
    """Safe moves until there is none, each chosen from what is in view by then."""
    moves = []
    while move := rules.safe_move(view_of(position)):
        moves.append(move)
        position = rules.apply(position, move)
    return moves


def winning_line(rules: Rules, view: View, budget: int = NODE_BUDGET) -> Work[list[Move] | None]:
    """A win from here. None if a card is unseen or no win is found."""
    if not is_all_seen(view):
        return None
    if not rules.table.plays_out:
        return (yield from _routine_win(rules, view))
    from game.advice.solver import solve  # Not needed until late in a game, so not at start-up.

    solution = yield from solve(rules, view, budget)
    return solution.line if solution.verdict == "winnable" else None


def _routine_win(rules: Rules, position: Position) -> Work[list[Move] | None]:
    """A win that takes no thought, so that to play it for the player takes nothing from them."""
    line, met = [], set()
    while not rules.is_won(position):
        move, key = _routine_move(rules, position), rules.search_key(position)
        if move is None or key in met:
            return None
        met.add(key)
        line.append(move)
        position = rules.apply(position, move)
        yield
    return line


def _routine_move(rules: Rules, position: Position) -> Move | None:
    """The lowest card that scores; or else one that joins two runs of a suit; or else the stock."""
    legal = rules.legal_moves(position)
    scoring = [move for move in legal if move.to in (TO_DISCARD, TO_FOUNDATION, *CODES)]
    if scoring:
        return min(scoring, key=lambda move: height(position, move.card))
    for move in legal if rules.tableau.move == "runs in suit" else ():
        if position.pile(move.to)[-1:] == (move.card + 1,):
            source, depth = rules.origin(position, move)
            if depth == rules.lifted(position, source)[0]:
                return move
    return DRAW if DRAW in legal else None
