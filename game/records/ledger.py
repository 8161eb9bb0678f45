"""The stored results of one rule set."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import takewhile
from typing import TypeVar

from game.records.checks import whole_number
from game.records.journal import LARGE_BATCH, Journal
from game.records.results import (
    LAST_SECOND,
    REPLAYS_KEPT,
    Figures,
    Result,
    figures_of,
    merged,
    personal_best,
)
from game.records.storage import Entry, Storage
from game.records.system import System

T = TypeVar("T")

_ENDED = Result._fields.index("ended")


class Ledger(Journal[Result]):
    row_type = Result
    field = "results"

    def __init__(
        self, storage: Storage, system: System, game: str, heading: str = "results"
    ) -> None:
        super().__init__(storage, system, f"{heading}:{game}:")
        self._summary_name = f"figures:{game}" + ("" if heading == "results" else f":{heading}")

    def _merged(self, rows: Iterable[Result]) -> list[Result]:
        return merged(rows)

    def results(self) -> list[Result]:
        """One for each attempt, oldest first."""
        return self.rows()

    def figures(self) -> Figures:
        return self._summed_up(lambda summary: _checked_figures(Figures(**summary["figures"])))

    def is_personal_best(self, id: str) -> bool:
        return self._summed_up(lambda summary: bool(summary["best"] == id))

    def losses_in_a_row(self) -> int:
        return self._summed_up(lambda summary: whole_number(summary["losses"], "losses"))

    def recent(self) -> list[Result]:
        """The results whose moves are kept, oldest first."""
        return self._summed_up(self._read_recent)

    def _read_recent(self, summary: Entry) -> list[Result]:
        """Checking and merging rows is what takes time, so the old ones are passed over."""
        if summary["batches"] == list(self._batches):
            return self._rows[-REPLAYS_KEPT:]
        names, since, count = summary["recent"]
        rows = (row for name in names for row in (self._storage.read(name) or {})[self.field])
        results = merged(Result.checked(row) for row in rows if row[_ENDED] >= since)
        return (results if len(results) == count else self.results())[-REPLAYS_KEPT:]

    def _summed_up(self, part: Callable[[Entry], T]) -> T:
        """From a cache, so that neither start-up nor Statistics need read a long record."""
        names = self._storage.names(self._prefix)
        cached = self._storage.read(self._summary_name) if names else None
        if cached and cached.get("batches") == names:
            with suppress(LookupError, TypeError, ValueError):
                return part(cached)
        summary = {"batches": names, **self._summary()}
        if names:
            self._storage.try_write(self._summary_name, summary)
        return part(summary)

    def _summary(self) -> Entry:
        results = self.results()
        since = results[-REPLAYS_KEPT:][0].ended if results else 0
        holders = [name for name, rows in self._batches.items() if rows[-1].ended >= since]
        return {
            "figures": figures_of(results)._asdict(),
            "best": personal_best(results),
            "losses": len(list(takewhile(lambda result: result.left, reversed(results)))),
            "recent": [holders, since, sum(result.ended >= since for result in results)],
        }

    def add(self, result: Result) -> bool:
        """False if the ledger has as good a result for this attempt already."""
        known, results = self.find(result.id), self.results()
        if known and known.shortfall <= result.shortfall:
            return False
        if results and result.ended <= results[-1].ended < LAST_SECOND:
            result = result._replace(ended=results[-1].ended + 1)
        self._append(result)
        return True

    def news_in(self, rows: list[Result]) -> list[Result]:
        # A result that only loses its moves to newer ones is no news.
        held = {result._replace(line="") for result in self.results()[-REPLAYS_KEPT:]}
        return [result for result in super().news_in(rows) if result not in held]

    def _in_batches(self, rows: list[Result]) -> list[list[Result]]:
        # A large batch is never rewritten, so it must hold no moves: they are kept only a while.
        if len(rows) < LARGE_BATCH:
            return [rows]
        return [[row for row in rows if not row.line], [row for row in rows if row.line]]

    def clear(self) -> None:
        super().clear()
        self._storage.remove(self._summary_name)


def _checked_figures(figures: Figures) -> Figures:
    for field, value in figures._asdict().items():
        if (field, value) != ("best_ms", None):
            whole_number(value, field)
    return figures
