"""Deal numbers, the days that they stand for, and how people type them."""

import re
import unicodedata
from datetime import date, timedelta

from game.errors import InputError
from game.messages import worded

LAST_DEAL = 2**32 - 1
SECONDS_A_DAY = 86_400
FIRST_DAY = date(2000, 1, 1)
"""No earlier date has a daily deal."""

# People copy "Easy deal #5" as it is shown. NFKC has turned "№" into "No".
_LABEL = r"^((easy |winnable |daily )?(deal|game)\s*:?)?\s*(#|no\.?(?=\s*[0-9])|number)?\s*"
# Arabic has a thousands separator of its own, and its texts carry marks of direction.
_SPELLINGS = str.maketrans("–\u066c", "-,", "\ufeff\u200e\u200f\u061c")
_NUMBER = r"[0-9]+|[0-9]{1,3}([,. '’_])[0-9]{3}(?:\1[0-9]{3})*"
_YEAR_FIRST = r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})"
_YEAR_LAST = r"([0-9]{1,2})[-/.]([0-9]{1,2})[-/.]([0-9]{4})"


def utc_day(timestamp: float) -> date:
    return date(1970, 1, 1) + timedelta(days=timestamp // SECONDS_A_DAY)


def deal_of_day(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of_deal(deal: int) -> date | None:
    try:
        day = date(deal // 10_000, deal // 100 % 100, deal % 100)
    except ValueError:
        return None
    return day if day >= FIRST_DAY else None


def means_today(text: str) -> bool:
    return _tidied(text).lower() == "today"


def _tidied(text: str) -> str:
    # NFKC turns no-break spaces and full-width digits into plain ones.
    typed = unicodedata.normalize("NFKC", text).translate(_SPELLINGS).strip()
    typed = re.sub(r"\d", lambda digit: str(int(digit[0])), typed)  # Of any script.
    return re.sub(_LABEL, "", typed, flags=re.IGNORECASE).rstrip(".! ")


def parse_deal(text: str, today: date) -> int:
    """A deal number from digits, a date or the word "today"."""
    typed = _tidied(text)
    if not typed:
        raise InputError(worded("deal.missing", last=LAST_DEAL))
    if means_today(text):
        return deal_of_day(today)
    if re.fullmatch(_NUMBER, typed):
        digits = re.sub("[^0-9]", "", typed).lstrip("0")
        if not digits or len(digits) > 10 or int(digits) > LAST_DEAL:
            raise InputError(worded("deal.out_of_range", text=text, last=LAST_DEAL))
        return int(digits)
    if match := re.fullmatch(_YEAR_FIRST, typed):
        return _deal_of_date(text, *map(int, match.groups()))
    if match := re.fullmatch(_YEAR_LAST, typed):
        first, second, year = map(int, match.groups())
        month, day = sorted((first, second))
        if 0 < month < day <= 12:
            dates = f"{year}-{second:02}-{first:02}", f"{year}-{first:02}-{second:02}"
            raise InputError(worded("deal.ambiguous", text=text, dates=dates))
        return _deal_of_date(text, year, month, day)
    raise InputError(worded("deal.not_a_number", text=text, last=LAST_DEAL, today=today))


def _deal_of_date(text: str, year: int, month: int, day: int) -> int:
    try:
        return deal_of_day(date(year, month, day))
    except ValueError:
        raise InputError(worded("deal.not_a_date", text=text)) from None
