"""Where a game starts: a deal number, a whole pack, or a position."""

import operator
import re
from datetime import date
from typing import SupportsIndex, TypeAlias

from game.cards import CODES
from game.deals import parse_deal
from game.errors import InputError
from game.library.errors import shown
from game.notation import parse_cards, parse_deck, split_words
from game.records.system import System
from game.rules import Rules
from game.rules.positions import parse_position
from game.table import Position

Deal: TypeAlias = int | str
"""A deal number; or a whole pack or a position, as text."""


def checked_deal(given: object) -> Deal:
    """From a number, a date, or text as people type it. A position needs rules, so it waits."""
    if isinstance(given, SupportsIndex) and not isinstance(given, bool):
        given = str(operator.index(given))
    if isinstance(given, date):
        given = f"{given:%Y-%m-%d}"
    if not isinstance(given, str):
        raise InputError(f"A deal is a whole number, a date or text, not {shown(given)}.")
    if is_position(given):
        return " ".join(given.split())
    if is_pack(given):
        return " ".join(CODES[card] for card in parse_cards(given))
    return parse_deal(given, System().today())


def start_of(rules: Rules, deal: Deal) -> Position:
    if isinstance(deal, int):
        return rules.start(deal)
    if is_position(deal):
        return parse_position(rules, deal)
    return rules.deal(parse_deck(deal, rules.shape.pack))


def is_position(text: str) -> bool:
    # A date may have slashes too, but only two, and no card.
    return "/" in text and (text.count("/") == 3 or _has_card(text) or not re.search("[0-9]", text))


def is_pack(text: str) -> bool:
    return len(split_words(text)) > 1 and _has_card(text)


def _has_card(text: str) -> bool:
    return bool(re.search("[0-9AJQKT][CDHS♣♦♥♠]", text.upper()))
