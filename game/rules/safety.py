"""Moves that score, and can never turn a game that can be won into one that cannot."""

from game.cards import ACE, SUIT_LETTERS, Card, card_of, rank, suit
from game.rules.legality import strength
from game.rules.moving import Mechanics
from game.table import TO_FOUNDATION, Move, Position, View, height, source_mark


def safe_move(rules: Mechanics, view: View) -> Move | None:
    if rules.discards:
        # A card that can go alone is no card's partner, and beats none that its beater does not.
        return min(rules.discardable(view), key=lambda move: strength(move.card), default=None)
    stock = rules.table.stock
    if not rules.foundations or (stock and stock.waits_for == "no gap" and view.stock):
        return None
    # If the stock turns several cards, taking one changes which ones later passes show.
    waste = ["waste"] if rules.turn == 1 else []
    for source in ("reserve", *rules.cells, *rules.columns, *waste):
        for card in view.pile(source)[-1:]:
            is_ready = rules.home_for(view, card) and rules.lifted(view, source)
            if is_ready and not is_needed(rules, view, card):
                return rules.legal(view, Move(card, TO_FOUNDATION, source_mark(source)))
    return None


def is_needed(rules: Mechanics, position: Position, card: Card) -> bool:
    """Whether the card may yet be wanted off its foundation, or its twin wanted on it."""
    own = height(position, card)
    # A card of the base rank needs no column, unless it has to move with others that lie on it.
    needs_no_column = own <= 1 and rules.tableau.move != "any cards"
    takes_back = rules.table.foundations and rules.table.foundations.take_back
    for name, pile in zip(rules.foundations, position.foundations, strict=True):
        other = SUIT_LETTERS.index(name[1])
        if other == suit(card):
            if rules.has_twins and len(pile) < own:
                return True
        elif needs_no_column:
            continue
        elif rules.builds(position, card_of(rank(card) - 1, other), card):
            if len(pile) < own:
                return True
        elif takes_back and rules.tableau.build == "alternating colours" and len(pile) < own - 1:
            return True  # A card may come back on to this one, to hold that suit's card.
    return False


def lacks_a_card(rules: Mechanics, position: Position) -> bool:
    """Whether a set-up position leaves out a card without which it cannot be won."""
    if rules.discards != "lower of a suit":
        return bool(rules.foundations and position.left_out)
    discarded = [suit(card) for card in position.pile("discard")]
    aces = [card for card in position.left_out if rank(card) == ACE]
    return any(discarded.count(suit(ace)) < 12 for ace in aces)
