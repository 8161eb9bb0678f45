"""Count what Hint does in the situations that the articles give advice on.

    python -m game autoplay acme 1-3000 --json | python -m tools.hint_habits acme

Positions with a safe move are left out, since Hint always makes it.
"""

import json
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator
from typing import TypeAlias

from game.advice.search.rearranging import fits_foundation
from game.cards import ACE, UNSEEN, Card, rank
from game.library.intervals import format_share
from game.library.starts import Deal, start_of
from game.notation import parse_moves
from game.rules import RULE_SETS, Rules
from game.rules.legality import strength
from game.table import DRAW, Move, View, height, view_of

Tests: TypeAlias = Iterator[tuple[str, bool]]
"""Each habit that a position puts to the test, and whether the move kept it."""


def aces_up_habits(rules: Rules, view: View, move: Move) -> Tests:
    digs = [dig for dig in rules.legal_moves(view) if dig != DRAW and not rules.is_lone(view, dig)]
    if not digs or not view.stock:
        return
    yield "uses a gap rather than deal", move != DRAW
    heights = {pile[-1]: len(pile) for pile in view.columns if pile}
    cards = {dig.card for dig in digs}
    aces = {card for card in cards if rank(card) == ACE}
    gainful = {dig.card for dig in digs if rules.discardable(rules.apply(view, dig))}
    if move == DRAW:
        return
    if aces and aces != cards and not gainful:
        yield "lifts an Ace, when no dig frees a discard", move.card in aces
    if gainful and gainful != cards:
        yield "picks a dig that frees a discard", move.card in gainful
    if len(cards) == 2 and not aces and not gainful:
        other = (cards - {move.card}).pop()
        if heights[move.card] != heights[other]:
            yield "of two idle digs, takes the taller column", heights[move.card] > heights[other]
        if strength(move.card) != strength(other):
            yield "of two idle digs, lifts the higher card", strength(move.card) > strength(other)


def acme_habits(rules: Rules, view: View, move: Move, met: set[tuple[str, Card]]) -> Tests:
    """Whether a play is made before the stock is turned. Only a card's first chance counts."""
    if not rules.can_draw(view) or (UNSEEN in view.stock and rules.spec.passes is None):
        return
    for habit, cards in _chances(rules, view):
        for card in cards:
            if (move == DRAW or move.card == card) and (habit, card) not in met:
                met.add((habit, card))
                yield habit, move != DRAW


def _chances(rules: Rules, view: View) -> Iterator[tuple[str, list[Card]]]:
    tops = [pile[-1] for pile in view.columns if pile]
    when = "" if rules.spec.passes is None else f", pass {view.pass_number}"
    for source in ("reserve", "waste"):
        for card in view.piles()[source][-1:]:
            if fits_foundation(view, card):
                yield f"plays the {source} card up", [card]
            elif any(rules.builds(view, card, top) for top in tops):
                yield f"builds the {source} card{when}", [card]
            elif len(tops) < 4 and source == "reserve":
                yield f"puts a {_size(view, card)} reserve card in a gap", [card]
            elif len(tops) < 4:
                reserve = "reserve left" if view.reserve else "reserve gone"
                yield f"puts the waste card in a gap{when}, {reserve}", [card]
    yield "plays up a column's card that is not safe", [t for t in tops if fits_foundation(view, t)]
    movable = [pile[0] for pile in view.columns if pile and (rules.spec.runs_move or not pile[1:])]
    yield "joins columns", [c for c in movable if any(rules.builds(view, c, top) for top in tops)]


def _size(view: View, card: Card) -> str:
    return ("low (to 5)", "middle (6 to 9)", "high (from 10)")[max(height(view, card) - 1, 0) // 4]


def game_habits(rules: Rules, deal: Deal, line: str) -> Tests:
    position = start_of(rules, deal)
    met: set[tuple[str, Card]] = set()
    has_reserve = "reserve" in rules.piles
    for move in parse_moves(line):
        view = view_of(position)
        if not rules.safe_move(view):
            if has_reserve:
                yield from acme_habits(rules, view, move, met)
            else:
                yield from aces_up_habits(rules, view, move)
        position = rules.apply(position, move)
    if has_reserve and not rules.is_won(position):
        yield "when it loses, has cards left in the reserve", bool(position.reserve)


def main() -> None:
    parser = ArgumentParser(description="Count Hint's habits in the output of autoplay --json.")
    parser.add_argument("game", choices=RULE_SETS)
    rules = RULE_SETS[parser.parse_args().game]
    counts: Counter[tuple[str, bool]] = Counter()
    for result in map(json.loads, sys.stdin):
        counts.update(game_habits(rules, result["deal"], result["line"]))
    for habit in sorted({habit for habit, _ in counts}):
        kept, broken = counts[habit, True], counts[habit, False]
        print(f"{habit}: {format_share(kept, kept + broken)}")


if __name__ == "__main__":
    main()
