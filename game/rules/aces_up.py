"""Aces Up: discard every card but the Aces."""

from collections.abc import Hashable, Sequence

from game.cards import ACE, DECK, SUIT_NAMES, Card, name, rank, suit
from game.errors import InputError
from game.notation import refuse_repeats
from game.rules.base import Listing, Rules
from game.rules.rule_text import aces_up_lines
from game.rules.specs import AcesUpSpec
from game.table import COLUMNS, DRAW, TO_DISCARD, Move, Position, View, with_pile


def strength(card: Card) -> int:
    """Rank with the Ace high."""
    return (card - 1) % 13


def beaten_by(position: Position, card: Card) -> Card | None:
    """A top card that lets this one be discarded."""
    for pile in position.columns:
        if pile and suit(pile[-1]) == suit(card) and strength(pile[-1]) > strength(card):
            return pile[-1]
    return None


def discards(position: Position) -> list[Move]:
    return [
        Move(pile[-1], TO_DISCARD)
        for pile in position.columns
        if pile and beaten_by(position, pile[-1]) is not None
    ]


class AcesUp(Rules):
    family = "aces-up"
    spec: AcesUpSpec
    piles = ("stock", *COLUMNS, "discard")
    position_parts = ("stock",)
    lone_moves_matter = True
    never_leave = tuple(card for card in DECK if rank(card) == ACE)
    opening_tip = "Of two top cards in one suit, tap the lower. If there are none, tap the stock"

    def __init__(self, listing: Listing, spec: AcesUpSpec) -> None:
        super().__init__(listing, spec)
        self.only_aces_move = spec.only_aces_move

    def set_up(self, position: Position, parts: dict[str, str]) -> Position:
        if (size := len(position.stock)) % 4:
            raise InputError(f"The stock deals four at a time, but has {size} cards.")
        refuse_repeats(cards := position.cards())
        # Cards that are not named count as discarded, so that the score is what is left in play.
        gone = [card for card in DECK if card not in cards]
        return position._replace(
            discard=tuple(card for card in gone if rank(card) != ACE),
            left_out=tuple(card for card in gone if rank(card) == ACE),
        )

    def deal(self, deck: Sequence[Card]) -> Position:
        return Position(tuple((card,) for card in deck[:4]), stock=tuple(reversed(deck[4:])))

    def legal_moves(self, position: Position) -> list[Move]:
        if self.is_won(position):
            return []
        waiting = discards(position)
        gaps = [gap for gap, pile in zip(COLUMNS, position.columns, strict=True) if not pile]
        to_gaps = [
            Move(pile[-1], gap)
            for pile in position.columns
            if pile and (not self.only_aces_move or rank(pile[-1]) == ACE)
            for gap in gaps
        ]
        return waiting + to_gaps + ([DRAW] if position.stock and not waiting else [])

    def apply(self, position: Position, move: Move) -> Position:
        after = self._moved(position, move)
        return self.with_tops_turned_up(after) if after.face_down else after

    def _moved(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            dealt = reversed(position.stock[-4:])
            columns = tuple(
                (*pile, card) for pile, card in zip(position.columns, dealt, strict=True)
            )
            return position._replace(columns=columns, stock=position.stock[:-4])
        lifted = (move.card,)
        columns = tuple(pile[:-1] if pile[-1:] == lifted else pile for pile in position.columns)
        if move.to == TO_DISCARD:
            return position._replace(columns=columns, discard=position.discard + lifted)
        return position._replace(columns=with_pile(columns, COLUMNS.index(move.to), lifted))

    def why_stuck(self, position: Position, card: Card) -> str | None:
        source = position.pile_of(card)
        if source == "discard":
            return "A discarded card stays out of play"
        if source not in COLUMNS:
            return f"The {name(card)} is not face up"
        if position.piles()[source][-1] != card:
            return f"The {name(card)} is covered: only a top card can move"
        return None

    def why_idle(self, position: Position, card: Card) -> str:
        if rank(card) == ACE:
            return "Aces are high, so they are never discarded"
        return f"No higher {SUIT_NAMES[suit(card)][:-1]} is on top of another column"

    def _why_not_draw(self, position: Position) -> str:
        if not position.stock:
            return "The stock is empty, and there is no redeal"
        return f"Discard the {name(discards(position)[0].card)} before dealing"

    def _why_not_there(self, position: Position, move: Move) -> str:
        if move.to == TO_DISCARD:
            return self.why_idle(position, move.card)
        if position.is_gap(move.to):
            return "Only an Ace may move to a gap"
        return "A card can move only to a gap or the discard pile"

    def cards_left(self, position: Position) -> int:
        return 48 - len(position.discard)

    def lacks_a_card(self, position: Position) -> bool:
        """Without its Ace, nothing beats the highest card of a suit."""
        return any(
            sum(suit(card) == suit(ace) for card in position.discard) < 12
            for ace in position.left_out
        )

    def is_dead_end(self, position: Position) -> bool:
        return not position.stock and all(map(position.is_lone, self.legal_moves(position)))

    def why_dead_end(self, position: Position) -> str:
        stuck = "no gap is left" if all(position.columns) else "no Ace is free to lift to the gap"
        return f"The stock is empty, no two top cards share a suit, and {stuck}."

    def safe_move(self, view: View) -> Move | None:
        # A card that can go could only have beaten cards which its own beater beats too.
        return min(discards(view), key=lambda move: strength(move.card), default=None)

    def search_key(self, position: Position) -> Hashable:
        return position.columns, len(position.stock)

    def rule_lines(self) -> list[str]:
        return aces_up_lines(self.spec)

    def _describe_draw(self, position: Position) -> str:
        return "Deal four more cards"

    def why_allowed(self, position: Position, move: Move) -> str:
        higher = beaten_by(position, move.card) if move.to == TO_DISCARD else None
        return "" if higher is None else f"Yes: the {name(higher)} beats the {name(move.card)}"

    def gap_prompt(self, position: Position, card: Card) -> str:
        return f"{self.why_idle(position, card)}. Tap a gap to move it"
