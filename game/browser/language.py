"""A board's language, with the browser's own plurals, numbers, dates and lists."""

import json
from datetime import date
from functools import cache

import upcard_host

from game.browser.dom import plain
from game.messages import ENGLISH
from game.messages.language import DateStyle, Language, ListStyle


class BrowserFormats:
    """static/js/language/formats.js does the work."""

    def __init__(self, code: str) -> None:
        self._browser = upcard_host.formatsOf(code)

    def plural(self, count: float) -> str:
        return str(self._browser.plural(count))

    def number(self, value: float, decimals: int) -> str:
        return str(self._browser.number(value, decimals))

    def percent(self, share: float, decimals: int) -> str:
        return str(self._browser.percent(share, decimals))

    def date(self, day: date, style: DateStyle) -> str:
        return str(self._browser.date(day.isoformat(), style))

    def listed(self, items: list[str], style: ListStyle) -> str:
        return str(self._browser.listed(plain(items), style))


@cache
def language_of(code: str) -> Language:
    """The page has fetched it already."""
    if code == ENGLISH.code:
        return ENGLISH
    return Language(code, json.loads(upcard_host.sentencesOf(code)), BrowserFormats(code))
