"""Cards and moves as text. Output is strict; input takes what people type."""

import re
from collections.abc import Iterable

from game.cards import CODES, DECK, Card
from game.errors import InputError, quoted
from game.table import COLUMNS, DRAW, TO_DISCARD, TO_FOUNDATION, Move

_CARDS = {code: card for card, code in enumerate(CODES)}
_TEXTS = {DRAW: "d"} | {
    Move(card, to): f"{CODES[card]}-{to}"
    for card in DECK
    for to in (*COLUMNS, TO_DISCARD, TO_FOUNDATION)
}
_MOVES = {text.upper(): move for move, text in _TEXTS.items()}
# Phones add a variation selector after a suit, and editors a byte-order mark or a longer dash.
_INVISIBLE = str.maketrans("", "", "\ufe0e\ufe0f\ufeff\u200b")
_SPELLINGS = str.maketrans("♣♦♥♠♧♢♡♤–—‑−", "CDHSCDHS----")


def format_move(move: Move) -> str:
    return _TEXTS[move]


def format_moves(moves: Iterable[Move], separator: str = " ") -> str:
    return separator.join([_TEXTS[move] for move in moves])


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
        move = _MOVES.get(_canonical(word))
        if move is None:
            raise InputError(
                f"Move {number}, {quoted(word)}, is not a move. "
                "Moves look like 7H-x, 7H-f, 9S-3 or d."
            )
        moves.append(move)
    return moves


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
        raise InputError(
            f"The brace in {quoted(stray)} has no partner. "
            "A comment looks like {This.}, and holds no other brace."
        )


def parse_cards(text: str) -> tuple[Card, ...]:
    cards = []
    for word in split_words(text):
        card = _CARDS.get(_canonical(word))
        if card is None:
            raise InputError(f"{quoted(word)} is not a card. Cards look like 7H, TS or AC.")
        cards.append(card)
    return tuple(cards)


def parse_deck(text: str) -> tuple[Card, ...]:
    """A whole pack, in drawing order."""
    deck = parse_cards(text)
    refuse_repeats(deck)
    if missing := [CODES[card] for card in DECK if card not in deck]:
        lacking = f": it lacks {' '.join(missing)}" if len(missing) <= 4 else ""
        raise InputError(f"A pack has 52 cards, but this one has {len(deck)}{lacking}.")
    return deck


def refuse_repeats(cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            raise InputError(f"{CODES[card]} is there twice.")
        seen.add(card)


def _canonical(word: str) -> str:
    return word.translate(_SPELLINGS).upper().replace("10", "T")
