"""The daily challenge, worked out from results: a deal number that is a date is that day's deal."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, NamedTuple

from game.deals import SECONDS_A_DAY, day_of_deal, deal_of_day, utc_day
from game.records.games.saves import Beginning
from game.records.statistics.results import Result


class Day(NamedTuple):
    state: Literal["unplayed", "in-progress", "played", "won"] = "unplayed"
    best_left: int | None = None
    late: bool = False
    """No attempt was begun on the day itself."""
    line: str = ""
    """The moves of the best game whose moves are still kept."""


class _Try(NamedTuple):
    deal: int
    started: int
    ended: int | None
    left: int | None
    """The player's own score, if there is one."""
    line: str = ""


def played_days(
    results: list[Result], uncounted: list[Result], saved: Iterable[Beginning]
) -> dict[date, Day]:
    """An uncounted ending, as when Hint played, marks its day but gives it no score."""
    ended = {(one.deal, one.started) for one in results + uncounted}
    tries = [
        *(_Try(one.deal, one.started, one.ended, one.left, one.line) for one in results),
        *(_Try(one.deal, one.started, one.ended, None, one.line) for one in uncounted),
        *(_Try(game.deal, game.started, None, None) for game in saved if game not in ended),
    ]
    by_day: dict[date, list[_Try]] = {}
    for one in tries:
        day = day_of_deal(one.deal)
        # A date that was played as a deal number before its day does not use that day up.
        if day and utc_day(one.started if one.ended is None else one.ended) >= day:
            by_day.setdefault(day, []).append(one)
    return {day: _summed_up(day, tries) for day, tries in by_day.items()}


def _summed_up(day: date, tries: list[_Try]) -> Day:
    best = min((one.left for one in tries if one.left is not None), default=None)
    late = all(utc_day(one.started) != day for one in tries)
    if all(one.ended is None for one in tries):
        return Day("in-progress", None, late)
    shown = min(tries, key=lambda one: (not one.line, one.left is None, one.left))
    return Day("won" if best == 0 else "played", best, late, shown.line)


def deals_of_month(day: date) -> range:
    first = deal_of_day(day.replace(day=1))
    return range(first, first + 31)


def seconds_to_next_deal(now: float) -> int:
    return SECONDS_A_DAY - int(now) % SECONDS_A_DAY
