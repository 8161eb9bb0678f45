"""A language: its sentences, and its ways with plurals, numbers, dates and lists."""

import json
from datetime import date
from typing import Literal, NamedTuple, Protocol, TypeAlias

DateStyle: TypeAlias = Literal["date", "day", "month"]
"""The whole date; the day and its month; the month and its year."""
ListStyle: TypeAlias = Literal["and", "or"]


class Formats(Protocol):
    """The browser has these for every language, and so has Babel."""

    def plural(self, count: float) -> str:
        """As the Unicode CLDR names it: one, few, many or other."""

    def number(self, value: float, decimals: int) -> str: ...

    def percent(self, share: float, decimals: int) -> str: ...

    def date(self, day: date, style: DateStyle) -> str: ...

    def listed(self, items: list[str], style: ListStyle) -> str: ...


class Language(NamedTuple):
    code: str
    sentences: dict[str, str]
    formats: Formats


def sentences_in(file: bytes) -> dict[str, str]:
    """By full name. An editor saves a message that has no translation as an empty one."""
    return {
        f"{section}.{name}": sentence
        for section, sentences in json.loads(file).items()
        for name, sentence in sentences.items()
        if sentence
    }


class EnglishFormats:
    """For the command line too, which has no browser to ask."""

    def plural(self, count: float) -> str:
        return "one" if count == 1 else "other"

    def number(self, value: float, decimals: int) -> str:
        return f"{value:,.{decimals}f}"

    def percent(self, share: float, decimals: int) -> str:
        return f"{share:.{decimals}%}"

    def date(self, day: date, style: DateStyle) -> str:
        parts = [style != "month" and day.day, f"{day:%B}", style != "day" and day.year]
        return " ".join(str(part) for part in parts if part)

    def listed(self, items: list[str], style: ListStyle) -> str:
        if style == "or" or len(items) < 2:
            return " or ".join(items)
        return f"{', '.join(items[:-1])} and {items[-1]}"
