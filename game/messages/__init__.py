"""The one place that turns a message, a name with values, into words.

en.json has the sentences, in i18next's JSON format. docs/architecture.md says how to add one.
static/js/messages.js reads the same file.
"""

import json
import pkgutil
import re
from collections.abc import Callable, Iterable
from datetime import date
from typing import Any

from game.cards import UNSEEN, Card, rank, suit

_PLACEHOLDER = re.compile(r"\{\{(\w+)(?:, (\w+))?\}\}")
_LONGEST_QUOTE = 30

SENTENCES: dict[str, str] = {
    f"{section}.{name}": sentence
    for section, sentences in json.loads(pkgutil.get_data(__name__, "en.json") or "").items()
    for name, sentence in sentences.items()
}


def worded(message: str, /, **values: Any) -> str:
    """A value named `count` chooses between the forms of a message that has several."""

    def filled(placeholder: re.Match[str]) -> str:
        value, kind = values[placeholder[1]], placeholder[2]
        return FORMATS[kind](value) if kind else str(value)

    if message not in SENTENCES:
        count = values["count"]
        has_zero = count == 0 and f"{message}_zero" in SENTENCES
        message += "_zero" if has_zero else "_one" if count == 1 else "_other"
    return _PLACEHOLDER.sub(filled, SENTENCES[message])


def card_name(card: Card) -> str:
    if card == UNSEEN:
        return worded("card.face_down")
    return worded("card.name", rank=rank(card), suit=suit(card))


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def in_words(number: int) -> str:
    return SENTENCES.get(f"number.{number}") or f"{number:,}"


def quoted(text: str) -> str:
    """A user's text for a message: on one line, and short."""
    shown = "".join(char if char.isprintable() else " " for char in text.strip()[:_LONGEST_QUOTE])
    return worded("form.quoted", text=shown + ("…" if len(text.strip()) > _LONGEST_QUOTE else ""))


def _long_date(day: date) -> str:
    return worded("form.date", day=day.day, month=day.month, year=day.year)


def _all_of(items: Iterable[str]) -> str:
    *others, last = items
    return worded("form.and", others=", ".join(others), last=last) if others else last


def _any_of(items: Iterable[str]) -> str:
    first, *others = items
    return worded("form.or", first=first, others=_any_of(others)) if others else first


FORMATS: dict[str, Callable[[Any], str]] = {
    "card": card_name,
    "rank": lambda rank: worded(f"rank.{rank}"),
    "suit": lambda suit: worded(f"suit.{suit}"),
    "month": lambda month: worded(f"month.{month}"),
    "number": "{:,}".format,
    "words": in_words,
    "quoted": quoted,
    "date": _long_date,
    "list": ", ".join,
    "and": _all_of,
    "or": _any_of,
}
"""How a value is put into words where its placeholder says so, as `{{top, card}}` does."""
