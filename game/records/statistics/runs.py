"""How many days in a row the daily deal was played on its day."""

from collections.abc import Callable
from datetime import date, timedelta

from game.deals import day_of_deal, deal_of_day
from game.records.statistics.daily import Day
from game.records.store.storage import Storage
from game.work import Work

_A_DAY = timedelta(days=1)
_WORTH_KEEPING = 31


class Runs:
    """A day that was played on time stays so. So a long run is stored, and only its ends are read.

    That saves reading a month of the record for each month of the run.
    """

    def __init__(self, storage: Storage, name: str) -> None:
        self._storage = storage
        self._name = name

    def counting(self, today: date, days_of_month: Callable[[date], dict[date, Day]]) -> Work[int]:
        """A run is not broken until today is over."""
        months: dict[date, dict[date, Day]] = {}

        def is_on_time(day: date) -> bool:
            month = day.replace(day=1)
            if month not in months:
                months[month] = days_of_month(month)
            return day in months[month] and not months[month][day].late

        known = self._known()
        day = last = today if is_on_time(today) else today - _A_DAY
        while is_on_time(day):
            day = (known[0] if known and known[0] <= day <= known[1] else day) - _A_DAY
            yield
        length, first = (last - day).days, day + _A_DAY
        if length > _WORTH_KEEPING and (first, last) != known:
            entry = {"first": deal_of_day(first), "last": deal_of_day(last)}
            self._storage.try_write(self._name, entry)
        return length

    def clear(self) -> None:
        self._storage.remove(self._name)

    def _known(self) -> tuple[date, date] | None:
        match self._storage.read(self._name):
            case {"first": int(first), "last": int(last)} if 0 < first <= last <= 99_991_231:
                first_day, last_day = day_of_deal(first), day_of_deal(last)
                return (first_day, last_day) if first_day and last_day else None
        return None
