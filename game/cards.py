"""Cards, their names, and the shuffle.

A card is the integer `13 * suit + rank - 1`. Suits are 0 to 3 in the order C D H S, and ranks
run from 1 (Ace) to 13 (King).
"""

from collections.abc import Iterator
from typing import TypeAlias

Card: TypeAlias = int

DECK = range(52)
ACE = 1
UNSEEN: Card = -1
"""Stands for a card that the player has not seen."""

SUIT_LETTERS = "CDHS"
RANK_LETTERS = "A23456789TJQK"
SUIT_NAMES = ("Clubs", "Diamonds", "Hearts", "Spades")
RANK_NAMES = (
    *("Ace", "Two", "Three", "Four", "Five", "Six", "Seven"),
    *("Eight", "Nine", "Ten", "Jack", "Queen", "King"),
)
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


def name(card: Card) -> str:
    return f"{RANK_NAMES[rank(card) - 1]} of {SUIT_NAMES[suit(card)]}"


def shuffled(deal: int) -> tuple[Card, ...]:
    """The deck of a deal number, in drawing order. This must never change."""
    deck = list(DECK)
    for i, output in zip(range(51, 0, -1), _splitmix64(deal), strict=False):
        j = output % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return tuple(deck)


def _splitmix64(state: int) -> Iterator[int]:
    mask = 2**64 - 1
    while True:
        state = (state + 0x9E3779B97F4A7C15) & mask
        z = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & mask
        z = ((z ^ z >> 27) * 0x94D049BB133111EB) & mask
        yield z ^ z >> 31
