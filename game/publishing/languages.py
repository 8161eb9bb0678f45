"""The languages that have a file, for writing pages in them."""

from datetime import date
from functools import cache
from pathlib import Path

from babel import Locale, dates, lists, numbers

from game.messages import ENGLISH
from game.messages import __file__ as messages_file
from game.messages.language import DateStyle, Language, ListStyle, sentences_in

FOLDER = Path(messages_file).parent
_SKELETONS = {"date": "yMMMMd", "day": "MMMMd", "month": "yMMMM"}


class BabelFormats:
    def __init__(self, code: str) -> None:
        self._locale = Locale.parse(code, sep="-")

    def plural(self, count: float) -> str:
        return self._locale.plural_form(count)

    def number(self, value: float, decimals: int) -> str:
        pattern = "#,##0" + f".{'0' * decimals}".rstrip(".")
        return numbers.format_decimal(value, pattern, self._locale)

    def percent(self, share: float, decimals: int) -> str:
        digits = "0" + f".{'0' * decimals}".rstrip(".")
        pattern = self._locale.percent_formats[None].pattern.replace("0", digits, 1)
        return numbers.format_percent(share, pattern, self._locale)

    def date(self, day: date, style: DateStyle) -> str:
        return dates.format_skeleton(_SKELETONS[style], day, locale=self._locale)

    def listed(self, items: list[str], style: ListStyle) -> str:
        return lists.format_list(items, "or" if style == "or" else "standard", self._locale)


def known_codes() -> list[str]:
    """English first."""
    return ["en", *sorted(file.stem for file in FOLDER.glob("*.json") if file.stem != "en")]


@cache
def language_of(code: str) -> Language:
    if code == "en":
        return ENGLISH
    return Language(code, sentences_in((FOLDER / f"{code}.json").read_bytes()), BabelFormats(code))
