"""The one place that turns a message, a name with values, into words.

Each language is a file here, in i18next's JSON format: see docs/languages.md.
static/js/messages.js reads the same files.
"""

import pkgutil
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from game.cards import UNSEEN, Card, rank, suit
from game.messages.language import EnglishFormats, Language, sentences_in
from game.owner import chosen

_PLACEHOLDER = re.compile(r"\{\{(\w+)(?:, (\w+))?(?:, (\w+))?\}\}")
_LONGEST_QUOTE = 30

SENTENCES = sentences_in(pkgutil.get_data(__name__, "en.json") or b"")
ENGLISH = Language("en", SENTENCES, EnglishFormats())

_language = ContextVar("language", default=ENGLISH)
spoken = _language.get


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """The boards of one page share a Python, and each may have a language of its own."""
    before = _language.set(language)
    try:
        yield
    finally:
        _language.reset(before)


def worded(message: str, /, **values: Any) -> str:
    """A value named `count` chooses between the plurals of a message that has several."""
    return _in_form(message, "", values)


def translated(message: str, written: str) -> str:
    """For words that a game's own file gives, which the catalogue may not know."""
    return worded(message) if SENTENCES.get(message) == written else written


def translated_name(message: str) -> str:
    """Empty if the catalogue has no such message."""
    return worded(message) if message in SENTENCES else ""


def _in_form(message: str, form: str, values: dict[str, Any]) -> str:
    """A noun may list its grammatical forms, as in `Bube | acc=den Buben`."""

    def filled(placeholder: re.Match[str]) -> str:
        name, kind, wanted = placeholder.groups("")
        value = chosen().name if name == "site" else values[name]
        return FORMATS[kind](value, wanted) if kind else str(value)

    sentence = _found(spoken(), message, values) or _found(ENGLISH, message, values)
    if sentence is None:
        raise KeyError(message)
    plain, *others = sentence.split(" | ")
    forms = dict(other.split("=", 1) for other in others)
    return _PLACEHOLDER.sub(filled, forms.get(form, plain))


def _found(language: Language, message: str, values: dict[str, Any]) -> str | None:
    sentences = language.sentences
    if message in sentences or "count" not in values:
        return sentences.get(message)
    count = values["count"]
    plurals = ["zero"] * (count == 0) + [language.formats.plural(count), "other"]
    return next(filter(None, (sentences.get(f"{message}_{each}") for each in plurals)), None)


def card_name(card: Card, form: str = "") -> str:
    if card == UNSEEN:
        return _in_form("card.face_down", form, {})
    return _in_form("card.name", form, {"rank": rank(card), "suit": suit(card)})


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def as_sentence(words: str) -> str:
    return worded("form.sentence", words=words)


def one_after_another(sentences: Iterable[str]) -> str:
    """Each is given without its full stop, and the last is left so."""
    *others, last = [capitalised(each) for each in sentences] or [""]
    return " ".join([*map(as_sentence, others), last])


def in_figures(value: float, decimals: int = 0) -> str:
    return spoken().formats.number(value, decimals)


def as_percent(share: float, decimals: int = 0) -> str:
    return spoken().formats.percent(share, decimals)


def in_words(number: int, form: str = "") -> str:
    message = f"number.{number}"
    return _in_form(message, form, {}) if message in SENTENCES else in_figures(number)


def quoted(text: str) -> str:
    """A user's text for a message: on one line, and short."""
    shown = "".join(char if char.isprintable() else " " for char in text.strip()[:_LONGEST_QUOTE])
    return worded("form.quoted", text=shown + ("…" if len(text.strip()) > _LONGEST_QUOTE else ""))


FORMATS: dict[str, Callable[[Any, str], str]] = {
    "card": card_name,
    "rank": lambda rank, form: _in_form(f"rank.{rank}", form, {}),
    "suit": lambda suit, form: _in_form(f"suit.{suit}", form, {}),
    "words": in_words,
    "number": lambda number, _: in_figures(number),
    "quoted": lambda text, _: quoted(text),
    "date": lambda day, _: spoken().formats.date(day, "date"),
    "day": lambda day, _: spoken().formats.date(day, "day"),
    "month": lambda day, _: spoken().formats.date(day, "month"),
    "list": lambda items, _: worded("form.comma").join(items),
    "and": lambda items, _: spoken().formats.listed(list(items), "and"),
    "or": lambda items, _: spoken().formats.listed(list(items), "or"),
}
"""How a value is put into words where its placeholder says so, as `{{top, card, acc}}` does."""
