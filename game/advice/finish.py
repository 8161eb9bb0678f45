"""Auto-finish: the moves that cannot hurt, and the rest of a game with no unseen card."""

from game.rules import Rules
from game.table import Move, Position, View, is_all_seen, view_of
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
    """A win from here. None if a card is unseen or no win is found in the budget."""
    if not is_all_seen(view):
        return None
    from game.advice.solver import solve  # Not needed until late in a game, so not at start-up.

    solution = yield from solve(rules, view, budget)
    return solution.line if solution.verdict == "winnable" else None
