"""Which deal each saved game is of. That never changes, and a save's name does not say it.

Without this, finding the game of one deal among 1,000 saves means fetching them all: 40 ms.
"""

import re

from game.records.store.storage import Entry, Storage

_DEAL = re.compile(r'"deal":\s*([0-9]{1,10})')
_MOST_UNLISTED = 20
"""So many saves are quickly read, so the stored index is not rewritten for fewer."""


class DealIndex:
    def __init__(self, storage: Storage, game: str) -> None:
        self._storage = storage
        self._name = f"deals:{game}"
        self._prefix = f"game:{game}:"
        self._deals: dict[str, int] = {}
        """By the name of the save, in order."""

    def names_of(self, deals: range) -> list[str]:
        """The saves of these deals."""
        names = self._storage.names(self._prefix)
        if names != list(self._deals):
            self._update(names)
        first, last = deals[0], deals[-1]
        return [name for name, deal in self._deals.items() if first <= deal <= last]

    def _update(self, names: list[str]) -> None:
        known = self._deals or self._stored()
        unlisted = [name for name in names if type(known.get(name)) is not int]
        for name in unlisted:
            found = _DEAL.search(self._storage.known_text(name) or "")
            known[name] = int(found[1]) if found else 0
        self._deals = {name: known[name] for name in names}
        if len(unlisted) > _MOST_UNLISTED:
            self._storage.try_write(self._name, {"deals": self._deals})

    def _stored(self) -> Entry:
        deals = (self._storage.read(self._name) or {}).get("deals")
        return deals if isinstance(deals, dict) else {}
