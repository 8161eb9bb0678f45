"""The greedy player of the Acme family.

It heads for the best gain in reach by the shortest way, so every move gets nearer to one. With none
in reach it turns the stock, and the rules call the game lost once that can bring none.
"""

from collections.abc import Callable
from functools import partial
from itertools import chain

from game.advice.search.rearranging import (
    fits_foundation,
    moves_up,
    plays,
    rearrangements,
    taking_back_helps,
)
from game.rules import Rules
from game.table import DRAW, Move, Position, View


def plan(rules: Rules, view: View) -> list[Move]:
    if safe := rules.safe_move(view):
        return [safe]
    from_reserve, from_waste = (partial(_play_from, rules, pile) for pile in ("reserve", "waste"))
    # A card that was taken back for the waste's card must not go straight up again.
    if taking_back_helps(rules):
        return from_reserve(view) or from_waste(view) or _put_most_up(rules, view) or [DRAW]
    return from_reserve(view) or _put_one_up(rules, view) or from_waste(view) or [DRAW]


def _play_from(rules: Rules, pile: str, view: View) -> list[Move]:
    cards = view.piles()[pile]

    def best_plays(layout: Position) -> list[Move]:
        return sorted(plays(rules, layout, cards[-1]), key=lambda move: layout.is_gap(move.to))

    return _shortest_way(rules, view, best_plays) if cards else []


def _put_one_up(rules: Rules, view: View) -> list[Move]:
    return _shortest_way(rules, view, partial(moves_up, rules)) if _any_card_fits(view) else []


def _put_most_up(rules: Rules, view: View) -> list[Move]:
    """Where cards come back, the only goal that stays the same on the way is the best score."""
    # With nothing to play there may be gaps, and so too many layouts. The stock will fill them.
    if not _any_card_fits(view) or (view.stock and not view.waste and not view.reserve):
        return []
    line, _ = min(rearrangements(rules, view), key=lambda found: rules.cards_left(found[1]))
    return line


def _any_card_fits(view: View) -> bool:
    return any(fits_foundation(view, card) for card in chain(*view.columns))


def _shortest_way(rules: Rules, view: View, gains: Callable[[Position], list[Move]]) -> list[Move]:
    """To one of the gains, or to a refill, which is as good as any."""
    for line, layout in rearrangements(rules, view):
        if len(layout.reserve) < len(view.reserve):
            return line
        if moves := gains(layout):
            return [*line, moves[0]]
    return []
