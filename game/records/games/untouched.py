"""What is known of a deal before its first move: how it was chosen.

An attempt is saved only from its first move, so without this a reload would forget that.
"""

from contextlib import suppress

from game.errors import InputError
from game.records.games.attempt import Attempt
from game.records.statistics.results import DEAL_KINDS
from game.records.store.checks import count, one_of
from game.records.store.storage import Entry, Storage


class UntouchedDeals:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def note(self, attempt: Attempt) -> None:
        self._storage.write(_name(attempt), {"kind": attempt.kind})

    def recall(self, attempt: Attempt) -> None:
        if entry := self._storage.read(_name(attempt)) or self._last_pick(attempt):
            with suppress(InputError):
                if attempt.kind == "any":
                    attempt.kind = one_of(entry.get("kind"), "kind", DEAL_KINDS)
                # Releases before 1.2 kept a deal's help here too.
                attempt.hints = count(entry.get("hints", 0), "hints")
                attempt.peeks = count(entry.get("peeks", 0), "peeks")

    def forget(self, attempt: Attempt) -> None:
        if self._storage.text(_name(attempt)):
            self._storage.remove_after_held(_name(attempt))
        if self._last_pick(attempt):
            self._storage.remove_after_held(f"picked:{attempt.rules.id}")

    def _last_pick(self, attempt: Attempt) -> Entry | None:
        """Release 1.0 kept one such deal for each rule set, under another name."""
        picked = self._storage.read(f"picked:{attempt.rules.id}") or {}
        if picked.get("deal") != attempt.deal:
            return None
        return {"kind": picked.get("kind"), "peeks": int(picked.get("peeked") is True)}


def _name(attempt: Attempt) -> str:
    return f"untouched:{attempt.rules.id}:{attempt.deal}"
