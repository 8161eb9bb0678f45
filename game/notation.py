"""Cards and moves as text. Output is strict; input takes what people type."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from game.cards import CODES, Card
from game.errors import InputError
from game.messages import worded
from game.table import DRAW, Move, Pile, without

_CARDS = {code: card for card, code in enumerate(CODES)}
_CARD = "(?:10|[A2-9TJQK])[CDHS]"
_PILE = "[1-9][0-9]?|C[1-9]"
_MOVE = re.compile(f"(?:({_PILE}|[WRSF]):)?({_CARD})-(?:({_PILE}|[XFC])|({_CARD}))")
# Phones add a variation selector after a suit, and editors a byte-order mark or a longer dash.
_INVISIBLE = str.maketrans("", "", "\ufe0e\ufe0f\ufeff\u200b")
_SPELLINGS = str.maketrans("♣♦♥♠♧♢♡♤–—‑−", "CDHSCDHS----")


def format_move(move: Move) -> str:
    if move == DRAW:
        return "d"
    source = f"{move.source}:" if move.source else ""
    return f"{source}{CODES[move.card]}-{move.to}"


def format_moves(moves: Iterable[Move], separator: str = " ") -> str:
    return separator.join(map(format_move, moves))


def visible(text: str) -> str:
    return text.translate(_INVISIBLE)


def split_words(text: str) -> list[str]:
    return re.findall(r"[^\s,.]+", visible(text))


def move_words(text: str) -> list[str]:
    """Without the numbers that a book gives them, as in `1. 7S-x 2) 3D-x`."""
    return split_words(re.sub(r"(?<![^\s,.])[0-9]+[.)]", " ", visible(text)))


def is_dash(text: str) -> bool:
    return _canonical(text).strip() == "-"


def parse_moves(text: str) -> list[Move]:
    moves = []
    for number, word in enumerate(move_words(text), 1):
        move = _move_of(word)
        if move is None:
            raise InputError(worded("notation.not_a_move", number=number, word=word))
        moves.append(move)
    return moves


@lru_cache(4096)  # A long record has the same few hundred words a million times.
def _move_of(word: str) -> Move | None:
    typed = word.translate(_SPELLINGS).upper()
    if match := _MOVE.fullmatch(typed):
        source, card, pile, partner = match.groups("")
        return Move(_CARDS[_canonical(card)], pile.lower() or _canonical(partner), source.lower())
    return DRAW if typed == "D" else None


def parse_commented_moves(text: str) -> tuple[list[Move], dict[int, str]]:
    """Moves as in `{Before.} 7H-x {After.} d`, and each comment by how many moves precede it."""
    pieces = re.split(r"\{([^{}]*)\}", text)
    words: list[str] = []
    comments: dict[int, list[str]] = {}
    for moves, comment in zip(pieces[::2], [*pieces[1::2], ""], strict=True):
        _refuse_braces(moves)
        words += move_words(moves)
        if comment.strip():
            comments.setdefault(len(words), []).extend(comment.split())
    return parse_moves(" ".join(words)), {at: " ".join(said) for at, said in comments.items()}


def _refuse_braces(text: str) -> None:
    if brace := re.search("[{}]", text):
        before, after = text[: brace.start()], text[brace.start() :]
        stray = after if brace[0] == "{" else "".join([*split_words(before)[-1:], "}"])
        raise InputError(worded("notation.lone_brace", text=stray))


def parse_cards(text: str) -> tuple[Card, ...]:
    cards = []
    for word in split_words(text):
        card = _CARDS.get(_canonical(word))
        if card is None:
            raise InputError(worded("position.not_a_card", word=word))
        cards.append(card)
    return tuple(cards)


def parse_deck(text: str, pack: Pile) -> Pile:
    """A whole pack, in drawing order."""
    deck = parse_cards(text)
    refuse_repeats(deck, pack)
    if missing := [CODES[card] for card in without(pack, deck)]:
        sizes = {"size": len(pack), "given": len(deck)}
        if len(missing) > 4:
            raise InputError(worded("notation.short_pack", **sizes))
        raise InputError(worded("notation.pack_lacks", **sizes, cards=" ".join(missing)))
    return deck


def refuse_repeats(cards: Iterable[Card], pack: Pile) -> None:
    """Of more copies of a card than the pack has."""
    copies = Counter(pack)
    for card in without(cards, pack):
        raise InputError(worded("position.too_many", code=CODES[card], count=copies[card]))


def _canonical(word: str) -> str:
    return word.translate(_SPELLINGS).upper().replace("10", "T")
