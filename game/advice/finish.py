"""Auto-finish: the moves that cannot hurt, and the rest of a game with no unseen card."""

from collections.abc import Hashable

from game.advice.search import Search
from game.rules import Rules
from game.table import DRAW, FOUNDATIONS, TO_FOUNDATION, Move, Position, View, is_all_seen, view_of

NODE_BUDGET = 10_000


def safe_moves(rules: Rules, position: Position) -> list[Move]:
    """Safe moves until there is none, each chosen from what is in view by then."""
    moves = []
    while move := rules.safe_move(view_of(position)):
        moves.append(move)
        position = rules.apply(position, move)
    return moves


def winning_line(rules: Rules, view: View, budget: int = NODE_BUDGET) -> Search[list[Move] | None]:
    """Search depth first for a win. None if a card is unseen or no win is found in the budget."""
    if not is_all_seen(view):
        return None
    met = {_identity(view)}
    stack: list[tuple[Position, list[Move]]] = [(view, [])]
    while stack and len(met) <= budget:
        position, line = stack.pop()
        if rules.is_won(position):
            return line
        for move in reversed(_candidates(rules, position)):
            after = rules.apply(position, move)
            if (identity := _identity(after)) not in met:
                met.add(identity)
                stack.append((after, [*line, move]))
        yield
    return None


def _identity(position: Position) -> Hashable:
    """Equal for positions that differ only in the order of columns, or in a later pass."""
    columns, stock, waste = frozenset(position.columns), position.stock, position.waste
    return columns, len(stock), waste, position.reserve, position.pass_number > 1


def _candidates(rules: Rules, position: Position) -> list[Move]:
    """The moves worth trying, the most natural first."""
    if safe := rules.safe_move(View(position)):
        return [safe]

    def awkwardness(move: Move) -> int:
        if move.to == TO_FOUNDATION:
            return 0
        if move == DRAW:
            return 3
        if (move.card,) in (position.reserve[-1:], position.waste[-1:]):
            return 1 + position.is_gap(move.to)
        return 4 + position.is_gap(move.to)

    useful = [
        move
        for move in rules.legal_moves(position)
        if not position.is_lone(move) and position.pile_of(move.card) not in FOUNDATIONS
    ]
    return sorted(useful, key=awkwardness)
