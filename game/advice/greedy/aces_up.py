"""The greedy player of Aces Up: discard, and then use the gaps to leave the fewest cards."""

from functools import cache

from game.cards import ACE, rank
from game.rules import Rules
from game.table import DRAW, Move, Pile, Position, View


def plan(rules: Rules, view: View) -> list[Move]:
    return [rules.safe_move(view) or _best_use_of_gaps(rules, view)]


def _best_use_of_gaps(rules: Rules, view: View) -> Move:
    """Search the rest of the turn. Each move uncovers a card, so no line can loop."""

    def digs(position: Position) -> list[Move]:
        moves = rules.legal_moves(position)
        return [move for move in moves if move != DRAW and not rules.is_lone(position, move)]

    def outcome(position: Position, move: Move) -> tuple[int, int]:
        position = rules.apply(position, move)
        while safe := rules.safe_move(View(position)):
            position = rules.apply(position, safe)
        return best_outcome(tuple(sorted(position.columns)))

    @cache
    def best_outcome(columns: tuple[Pile, ...]) -> tuple[int, int]:
        position = view.with_piles(
            stock=(), discard=(), **dict(zip(rules.columns, columns, strict=True))
        )
        return min((outcome(position, move) for move in digs(position)), default=_clutter(columns))

    return min(digs(view), key=lambda move: outcome(view, move), default=DRAW)


def _clutter(columns: tuple[Pile, ...]) -> tuple[int, int]:
    """Lower is better: cards left, an Ace on other cards counting extra; then uneven columns."""
    raised_aces = sum(rank(card) == ACE for pile in columns for card in pile[1:])
    return sum(map(len, columns)) + 2 * raised_aces, sum(len(pile) ** 2 for pile in columns)
