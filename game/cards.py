"""Cards, packs, and the shuffles.

A card is the integer `13 * suit + rank - 1`. Suits are 0 to 3 in the order C D H S, and ranks
run from 1 (Ace) to 13 (King). With two packs, twins are the same integer.
"""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

Card: TypeAlias = int

DECK = range(52)
MOST_CARDS = 104
ACE = 1
UNSEEN: Card = -1
"""Stands for a card that the player has not seen."""

SUIT_LETTERS = "CDHS"
RANK_LETTERS = "A23456789TJQK"
CODES = tuple(rank + suit for suit in SUIT_LETTERS for rank in RANK_LETTERS)


def suit(card: Card) -> int:
    return card // 13


def rank(card: Card) -> int:
    return card % 13 + 1


def card_of(rank: int, suit: int) -> Card:
    """The card of this rank and suit. Ranks wrap, so 14 is the Ace again."""
    return 13 * suit + (rank - 1) % 13


def is_red(card: Card) -> bool:
    return 13 <= card < 39


def pack_of(suits: str) -> tuple[Card, ...]:
    """Ace to King of each suit that is given by its letter."""
    return tuple(card for letter in suits for card in DECK if SUIT_LETTERS[suit(card)] == letter)


def shuffled(deal: int, pack: Sequence[Card] = DECK) -> tuple[Card, ...]:
    """The cards of a deal number, in drawing order. This must never change."""
    deck = list(pack)
    for i, output in zip(range(len(deck) - 1, 0, -1), _splitmix64(deal), strict=False):
        j = output % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return tuple(deck)


def shuffled_as_microsoft(deal: int, pack: Sequence[Card] = DECK) -> tuple[Card, ...]:
    """The same for the deal numbers that FreeCell's players exchange."""
    rest, deck, state = sorted(pack, key=lambda card: (rank(card), suit(card))), [], deal
    while rest:
        state = (214013 * state + 2531011) % 2**31
        index = ((state >> 16) + (0x8000 if deal >= 2**31 else 0)) % len(rest)
        rest[index], rest[-1] = rest[-1], rest[index]
        deck.append(rest.pop())
    return tuple(deck)


def _splitmix64(state: int) -> Iterator[int]:
    mask = 2**64 - 1
    while True:
        state = (state + 0x9E3779B97F4A7C15) & mask
        z = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & mask
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & mask
        yield z ^ z >> 31
