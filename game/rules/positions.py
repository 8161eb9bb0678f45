"""The notation for a position that is set up by hand, as in `7H / KH 3D / 2C / -; stock 4S ...`."""

import re
from itertools import chain

from game.cards import CODES, RANK_LETTERS, UNSEEN, Card, shuffled
from game.errors import InputError, quoted
from game.notation import is_dash, parse_cards, split_words, visible
from game.rules.base import Rules
from game.table import Pile, Position, view_of

UNNAMED = "??"
"""A face-down card that the writer does not name."""

_UNNAMED = re.compile(r"\?\??")
_PILES = ("stock", "waste", "reserve")
_SPARE_CARDS_DEAL = 1
"""Unnamed cards are drawn in this deal's order. Published exercises rely on that."""


def parse_position(rules: Rules, text: str) -> Position:
    """Each `??` becomes a card that is nowhere else: the same one every time."""
    columns, parts = _split(rules, text)
    unnamed: list[Card] = []
    if _UNNAMED.search(text):
        unnamed = _spare_cards(rules, columns, parts)
        columns, parts = _filled_in(columns, parts, unnamed)
    # The stock is written in drawing order, and so has its top card first.
    stock = parse_cards(parts.get("stock", ""))[::-1]
    position = rules.set_up(Position(tuple(map(parse_cards, columns)), stock=stock), parts)
    otherwise_seen = view_of(position).cards()
    face_down = tuple(card for card in unnamed if card in otherwise_seen)
    return rules.with_tops_turned_up(position._replace(face_down=face_down))


def format_position(rules: Rules, position: Position) -> str:
    """A view's unseen cards are written as `??`."""
    parts = {
        "stock": _codes(position.stock[::-1]),
        "waste": _codes(position.waste),
        "reserve": _codes(position.reserve),
        "foundations": _codes(tuple(pile[-1] for pile in position.foundations if pile)),
        "pass": str(position.pass_number) if position.pass_number > 1 else "",
        "base": RANK_LETTERS[position.base - 1],
    }
    columns = " / ".join(_codes(column) or "-" for column in position.columns)
    given = [f"{label} {parts[label]}" for label in rules.position_parts if parts[label]]
    return "; ".join([columns, *given])


def _codes(pile: Pile) -> str:
    return " ".join(UNNAMED if card == UNSEEN else CODES[card] for card in pile)


def _split(rules: Rules, text: str) -> tuple[list[str], dict[str, str]]:
    """The text of each column, and that of each other part by its label."""
    pieces = visible(text).replace(":", " ").split(";")
    first, *others = [piece for piece in pieces if split_words(piece)] or [""]
    columns = ["" if is_dash(part) else part for part in first.split("/")]
    if len(columns) != 4:
        raise InputError(
            f"A position begins with four columns, as in 7H / KH / 2C / -, not {len(columns)}."
        )
    parts = {}
    for label, *words in (split_words(piece.lower()) for piece in others):
        if label not in rules.position_parts:
            raise InputError(
                f"A position of {rules.name} has no part {quoted(label)}, "
                f"only: {', '.join(rules.position_parts)}."
            )
        if label in parts:
            raise InputError(f"The position gives “{label}” twice.")
        parts[label] = " ".join(words)
    return columns, parts


def _written_pile(text: str) -> Pile:
    words = split_words(text)
    return tuple(UNSEEN if _UNNAMED.fullmatch(word) else parse_cards(word)[0] for word in words)


def _spare_cards(rules: Rules, columns: list[str], parts: dict[str, str]) -> list[Card]:
    """One for each `??`."""
    if _UNNAMED.search(parts.get("foundations", "")):
        raise InputError("A foundation is face up, so its top card must be named.")
    are_runs = "foundations" in rules.position_parts
    if are_runs and any(UNSEEN in pile and len(pile) > 1 for pile in map(_written_pile, columns)):
        raise InputError(f"In {rules.name} a column is a run, so its cards must be named.")

    piles = {label: text for label, text in parts.items() if label in _PILES}
    others = {label: text for label, text in parts.items() if label not in _PILES}
    written = list(chain(*map(_written_pile, [*columns, *piles.values()])))
    taken = {*written, *chain(*rules.set_up(Position(((),) * 4), others).foundations)}
    spare = [card for card in shuffled(_SPARE_CARDS_DEAL) if card not in taken]
    count = written.count(UNSEEN)
    if count > len(spare):
        raise InputError(
            f"The position has {count} unnamed cards, but the pack has only {len(spare)} to spare."
        )
    # Any card that cannot have left the game takes the place of one of the last that can.
    chosen = spare[:count]
    missing = [card for card in spare[count:] if card in rules.never_leave]
    places = [place for place, card in enumerate(chosen) if card not in rules.never_leave]
    for place, card in zip(reversed(places), missing, strict=False):
        chosen[place] = card
    return chosen


def _filled_in(
    columns: list[str], parts: dict[str, str], cards: list[Card]
) -> tuple[list[str], dict[str, str]]:
    codes = (CODES[card] for card in cards)

    def filled(text: str) -> str:
        return _UNNAMED.sub(lambda _: next(codes), text)

    columns = [filled(column) for column in columns]
    return columns, parts | {label: filled(parts[label]) for label in _PILES if label in parts}
