"""Caches of what a deal allows: the solver's best score, and Hint's score, which is par."""

from typing import NamedTuple

from game.deals import day_of_deal
from game.records.store.storage import Entry, Storage


class BestScore(NamedTuple):
    left: int
    proved: bool
    """Otherwise the solver ran out of budget, and fewer cards may be possible."""


class _ByDeal:
    """Daily deals stay, for the calendar. Of the others, only the last is stored."""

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
        days = {
            key: stored[key] for key in stored if key.isdecimal() and day_of_deal(int(key[:10]))
        }
        self._storage.try_write(self._name, days | {str(deal): value})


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

    def add(self, deal: int, left: int) -> None:
        self._add(deal, left)
