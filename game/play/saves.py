"""Saved attempts. Each has an entry of its own, so two tabs can play different deals at once."""

from contextlib import suppress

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

    def of(self, rules: Rules) -> list[Attempt]:
        """Those in progress first, and among equals the one played last."""
        found = []
        for name in self._storage.names(f"game:{rules.id}:"):
            entry = self._storage.read(name) or {}
            if attempt := self._attempt(rules, entry):
                saved = entry.get("saved")
                found.append((attempt.in_progress, saved if type(saved) is int else 0, attempt))
        return [attempt for *_, attempt in sorted(found, key=lambda row: row[:2], reverse=True)]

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
        entry = attempt.to_entry() | {"saved": int(self._world.now() * 1000)}
        self._storage.write(save_name(attempt), entry)

    def remove(self, attempt: Attempt) -> None:
        self._storage.remove(save_name(attempt))

    def remove_finished(self, rules: Rules) -> None:
        for attempt in self.of(rules):
            if not attempt.in_progress:
                self.remove(attempt)
