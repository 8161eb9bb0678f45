"""The stored results of one rule set.

Play never waits for a long record to be read. A *summary* is stored beside the results, and is
carried on as new ones come. Where that cannot be done, as after an import of older results, a new
summary is made in the background, and until then the last figures that were stored are shown.
"""

import heapq
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, takewhile
from typing import NamedTuple

from game.records.statistics.results import (
    LAST_SECOND,
    REPLAYS_KEPT,
    Figures,
    Result,
    better,
    in_order,
    when_ended,
)
from game.records.statistics.tally import Tally, checked_figures
from game.records.store.journal import LARGE_BATCH, Journal
from game.records.store.storage import Entry, Storage
from game.records.system import System
from game.work import Later, Work

MOST_READ_AT_ONCE = 300
"""A record with fewer rows is summed up on the spot."""
_MOST_CARRIED_ON = 4
"""Each new result takes a search of the record, to see whether its attempt is there already."""
_UNSOUND = (LookupError, TypeError, ValueError)


class _Summary(NamedTuple):
    batches: list[str]
    """The names of those that it sums up."""
    earlier: Tally
    """Of all the results before the recent ones."""
    recent: list[Result]
    is_whole: bool = True
    """Otherwise it stands in while the record is being read, and knows only the newest results."""

    @property
    def tally(self) -> Tally:
        return self.earlier.after(self.recent)


def _summary_of(batches: Iterable[str], earlier: Tally, later: list[Result]) -> _Summary:
    return _Summary(list(batches), earlier.after(later[:-REPLAYS_KEPT]), later[-REPLAYS_KEPT:])


class Ledger(Journal[Result]):
    row_type = Result
    field = "results"

    def __init__(
        self, storage: Storage, system: System, later: Later, game: str, heading: str = "results"
    ) -> None:
        super().__init__(storage, system, later, f"{heading}:{game}:")
        self._summary_name = f"figures:{game}" + ("" if heading == "results" else f":{heading}")
        self._known = _Summary([], Tally(), [])
        self._is_summing_up = False
        self._has_read_ahead = False

    def _better(self, one: Result, other: Result) -> Result:
        return better(one, other)

    def _in_order(self, rows: Iterable[Result]) -> list[Result]:
        return in_order(rows)

    def results(self) -> list[Result]:
        """One for each attempt, oldest first. It reads the whole record."""
        return self.rows()

    def of_deals(self, deals: range) -> list[Result]:
        # A row begins ["id",deal, and the text to look for is what all of these deals share.
        text, last = f'",{deals[0]},', f'",{deals[-1]},'
        while not last.startswith(text):
            text = text[:-1]
        return self._merged(row for row in self._mentioning(text) if row.deal in deals)

    def recent(self) -> list[Result]:
        """The results whose moves are kept, oldest first."""
        return self._summary().recent

    def figures(self) -> Figures:
        """Start-up needs these, and gets them without reading any result."""
        names = self._storage.names(self._prefix)
        entry = (self._storage.read(self._summary_name) if names else None) or {}
        stored = _figures_in(entry)
        if stored and entry.get("batches") == names:
            if stored.played > REPLAYS_KEPT and not self._has_read_ahead:
                self._has_read_ahead = True
                self._later(self._reading_ahead())
            return stored
        summary = self._summary()
        return stored if stored and not summary.is_whole else summary.tally.figures

    def is_up_to_date(self) -> bool:
        return self._summary().is_whole

    def is_personal_best(self, id: str) -> bool:
        summary = self._summary()
        return summary.is_whole and summary.tally.personal_best == id

    def losses_in_a_row(self) -> int:
        return self._summary().tally.losses_in_a_row

    def add(self, result: Result) -> bool:
        """False if the ledger has as good a result for this attempt already."""
        known, recent = self.find(result.id), self.recent()
        if known and known.shortfall <= result.shortfall:
            return False
        if recent and result.ended <= recent[-1].ended < LAST_SECOND:
            result = result._replace(ended=recent[-1].ended + 1)
        self._append(result)
        return True

    def clear(self) -> None:
        super().clear()
        self._storage.remove(self._summary_name)

    def _adds_to(self, known: Result, row: Result) -> bool:
        # A result that only loses its moves to newer ones is no news.
        return row != known and row != known._replace(line="")

    def _in_batches(self, rows: list[Result]) -> list[list[Result]]:
        # A large batch is never rewritten, so it must hold no moves: they are kept only a while.
        if len(rows) < LARGE_BATCH:
            return [rows]
        without_moves = [row for row in rows if not row.line]
        return [*super()._in_batches(without_moves), [row for row in rows if row.line]]

    def _try_replace(self, names: list[str], rows: list[Result]) -> list[str]:
        """Gathering changes no result, so the summary needs only the new names."""
        summary = self._summary()
        new_names = super()._try_replace(names, rows)
        if new_names and summary.is_whole:
            others = [name for name in summary.batches if name not in names]
            self._keep(summary._replace(batches=sorted(others + new_names)))
        return new_names

    # The summary

    def _summary(self) -> _Summary:
        names = list(self._batches())
        if self._known.batches != names:
            summary = self._carried_on(self._known, names) or self._from_storage(names)
            self._keep(summary or self._from_newest(names))
        if not self._known.is_whole:
            self._sum_up_later()
        return self._known

    def _carried_on(self, summary: _Summary, names: list[str]) -> _Summary | None:
        """With the batches that have come since, if they change nothing but the recent results."""
        batches, had = self._opened, set(summary.batches)
        added = [batch for name, batch in batches.items() if name not in had]
        if not (summary.is_whole and had <= batches.keys()) or len(added) > _MOST_CARRIED_ON:
            return None
        if sum(batch.size for batch in added) > _MOST_CARRIED_ON:
            return None
        rows = [row for batch in added for row in batch.rows]
        if summary.earlier.figures.played:
            if any(when_ended(row) < when_ended(summary.recent[0]) for row in rows):
                return None
            for id in {row.id for row in rows} - {row.id for row in summary.recent}:
                rivals = (row for name in had for row in batches[name].mentioning(f'"{id}"'))
                if any(rival.id == id for rival in rivals):
                    return None
        return _summary_of(names, summary.earlier, self._merged(summary.recent + rows))

    def _from_storage(self, names: list[str]) -> _Summary | None:
        """As an earlier visit, or another tab, left it."""
        entry = self._storage.read(self._summary_name) or {}
        with suppress(*_UNSOUND):
            had, since, ids = entry["batches"], entry["since"], set(entry["recent"])
            rows = takewhile(lambda row: row.ended >= since, self._newest_first(had))
            recent = self._merged(row for row in rows if row.id in ids)
            if len(recent) == len(ids) > 0:
                summary = _Summary(had, Tally.checked(entry["tally"]), recent)
                return self._carried_on(summary, names)
        return None

    def _from_newest(self, names: list[str]) -> _Summary:
        newest = list(islice(self._newest_first(names), MOST_READ_AT_ONCE))
        summary = _summary_of(names, Tally(), self._merged(newest))
        return summary._replace(is_whole=len(newest) < MOST_READ_AT_ONCE)

    def _newest_first(self, names: list[str]) -> Iterator[Result]:
        """Each batch is in order, so only its end is read."""
        rows = [self._opened[name].last_first() for name in names]
        return heapq.merge(*rows, key=when_ended, reverse=True)

    def _reading_ahead(self) -> Work[None]:
        """This takes 15 ms off the visit's first result, and replaces an outdated summary."""
        for batch in self._batches().values():
            batch.fetch()
            yield
        self._summary()

    def _sum_up_later(self) -> None:
        if not self._is_summing_up:
            self._is_summing_up = True
            self._later(self._summing_up())

    def _summing_up(self) -> Work[None]:
        batches = self._batches()
        results = yield from self._merging(batches.values())
        earlier, old = Tally(), results[:-REPLAYS_KEPT]
        for start in range(0, len(old), LARGE_BATCH):
            yield
            earlier = earlier.after(old[start : start + LARGE_BATCH])
        self._is_summing_up = False
        self._keep(_Summary(list(batches), earlier, results[-REPLAYS_KEPT:]))

    def _keep(self, summary: _Summary) -> None:
        self._known = summary
        # While it was being made, Reset or another tab may have removed some of its batches.
        if summary.is_whole and summary.recent and set(summary.batches) <= self._batches().keys():
            entry = {
                "batches": summary.batches,
                "figures": summary.tally.figures._asdict(),
                "tally": summary.earlier,
                "since": summary.recent[0].ended,
                "recent": [result.id for result in summary.recent],
            }
            self._storage.try_write(self._summary_name, entry)


def _figures_in(entry: Entry) -> Figures | None:
    with suppress(*_UNSOUND):
        return checked_figures(entry["figures"])
    return None
