"""Saved attempts. Each has an entry of its own, so two tabs can play different deals at once."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile

from game.errors import InputError
from game.play.attempt import Attempt
from game.play.storage import Entry, Storage
from game.play.world import World
from game.rules import Rules


def save_name(attempt: Attempt) -> str:
    return f"game:{attempt.rules.id}:{attempt.id}"


class Saves:
    def __init__(self, storage: Storage, world: World) -> None:
        self._storage = storage
        self._world = world

    def of(self, rules: Rules, deal: int | None = None) -> Iterator[Attempt]:
        """Those in progress first, and among equals the one played last."""
        entries = [entry for entry in self._entries(rules) if deal in (None, entry.get("deal"))]
        entries.sort(key=lambda entry: (entry.get("over") is True, -_saved_at(entry)))
        return filter(None, (self._attempt(rules, entry) for entry in entries))

    def in_progress(self, rules: Rules, deal: int | None = None) -> Iterator[Attempt]:
        return takewhile(lambda attempt: attempt.in_progress, self.of(rules, deal))

    def _entries(self, rules: Rules) -> Iterator[Entry]:
        return filter(None, map(self._storage.read, self._storage.names(f"game:{rules.id}:")))

    def reload(self, attempt: Attempt) -> Attempt | None:
        return self._attempt(attempt.rules, self._storage.read(save_name(attempt)) or {})

    def _attempt(self, rules: Rules, entry: Entry) -> Attempt | None:
        """None for an entry that cannot be understood, which is then left as it is."""
        with suppress(InputError):
            return Attempt.from_entry(self._world, rules, entry)
        return None

    def stamp(self, attempt: Attempt) -> str | None:
        """Changes whenever the attempt is saved, by any tab. None if it is not saved."""
        return self._storage.text(save_name(attempt))

    def save(self, attempt: Attempt) -> None:
        # These two let `of` choose among saves without replaying them all.
        sorting = {"over": not attempt.in_progress, "saved": int(self._world.now() * 1000)}
        self._storage.write(save_name(attempt), attempt.to_entry() | sorting)

    def remove(self, attempt: Attempt) -> None:
        self._storage.remove(save_name(attempt))

    def remove_finished(self, rules: Rules) -> None:
        for entry in self._entries(rules):
            if entry.get("over") is True and (attempt := self._attempt(rules, entry)):
                self.remove(attempt)


def _saved_at(entry: Entry) -> int:
    saved = entry.get("saved")
    return saved if isinstance(saved, int) else 0
