"""The player's preferences. Each is a word, which the style sheet reads as it is."""

from game.errors import InputError
from game.owner import chosen
from game.records.statistics.results import DEAL_KINDS
from game.records.store.checks import count
from game.records.store.storage import Entry, Storage
from game.records.system import System

CHOICES: dict[str, tuple[str, ...]] = {
    "deck": ("two-colour", "four-colour"),
    "felt": ("green", "blue", "wine", "slate"),
    "back": ("classic", "waves", "stars", "tartan"),
    "sound": ("off", "on"),
    "hand": ("right", "left"),
    "theme": ("system", "light", "dark"),
    "speed": ("normal", "slow", "fast", "off"),
    "clock": ("shown", "hidden"),
    "safe-moves": ("manual", "automatic"),
    "letter-keys": ("on", "off"),
    "coach": ("off", "on"),
    "deals": DEAL_KINDS,
    "language": ("automatic", *chosen().languages),
}
"""The first of each is the default."""


class Settings:
    def __init__(self, storage: Storage, system: System) -> None:
        self._storage = storage
        self._system = system
        self.reload()

    def __getitem__(self, name: str) -> str:
        return self.choices[name]

    def reload(self) -> None:
        entry = self._storage.read("settings") or {}
        self.choices = _choices_in(entry)
        self._changed = _changed(entry)

    def choose(self, name: str, choice: str) -> None:
        self.reload()  # Another tab's choices must not be undone.
        changed = max(int(self._system.now()), self._changed + 1)
        self._keep(self.choices | {name: choice, "changed": changed})

    def to_entry(self) -> Entry:
        return {**self.choices, "changed": self._changed}

    def merge(self, entry: Entry) -> bool:
        """Take over settings that were chosen later than these, and say whether any differed."""
        before = self.choices
        if _changed(entry) > self._changed:
            self._keep({**_choices_in(entry), "changed": _changed(entry)})
        return self.choices != before

    def _keep(self, entry: Entry) -> None:
        self._storage.write("settings", entry)
        self.reload()


def _choices_in(entry: Entry) -> dict[str, str]:
    return {
        name: entry[name] if entry.get(name) in words else words[0]
        for name, words in CHOICES.items()
    }


def _changed(entry: Entry) -> int:
    try:
        return count(entry.get("changed"), "changed")
    except InputError:
        return 0
