"""Caches of what a deal allows: the solver's best score, and Hint's score, which is par."""

from typing import NamedTuple

from game.deals import day_of_deal
from game.records.statistics.results import REPLAYS_KEPT
from game.records.store.storage import Entry, Storage


class BestScore(NamedTuple):
    left: int
    proved: bool
    """Otherwise the solver ran out of budget, and fewer cards may be possible."""


class _ByDeal:
    """Daily deals stay, for the calendar. Of the others, only as many as Statistics lists."""

    def __init__(self, storage: Storage, name: str) -> None:
        self._storage = storage
        self._name = name
        self._known: Entry = {}

    def _get(self, deal: int) -> object:
        if str(deal) not in self._known:
            self._known |= self._storage.read(self._name) or {}
        return self._known.get(str(deal))

    def _add(self, deal: int, value: object) -> None:
        self._known[str(deal)] = value
        stored = self._storage.read(self._name) or {}
        stored.pop(str(deal), None)
        entry = {key: stored[key] for key in stored if key.isdecimal()} | {str(deal): value}
        others = [key for key in entry if not day_of_deal(int(key[:10]))]
        for key in others[:-REPLAYS_KEPT]:
            del entry[key]
        self._storage.try_write(self._name, entry)


class Bests(_ByDeal):
    def get(self, deal: int) -> BestScore | None:
        match self._get(deal):
            case [int(left), bool(proved)]:
                return BestScore(left, proved)
        return None

    def add(self, deal: int, best: BestScore) -> None:
        self._add(deal, best)


class Pars(_ByDeal):
    def get(self, deal: int) -> int | None:
        left = self._get(deal)
        return left if isinstance(left, int) else None

    def of_deals(self, deals: list[int]) -> list[int | None]:
        """With one look at storage."""
        self._known |= self._storage.read(self._name) or {}
        return [self.get(deal) if str(deal) in self._known else None for deal in deals]

    def add(self, deal: int, left: int) -> None:
        self._add(deal, left)
