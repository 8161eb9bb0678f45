"""Where the player left off: the last rule set, and for each rule set the game on its table."""

from typing import NamedTuple

from game.deals import LAST_DEAL
from game.records.store.storage import Entry, Storage
from game.rules import DEFAULT_RULES, Rules, is_offered, known_rules


class Place(NamedTuple):
    deal: int
    id: str | None = None
    """The attempt's, once it has a move."""
    today: bool = False
    """It is untouched and was asked for as today's deal, so tomorrow it is tomorrow's."""


class Places:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def last_rules(self) -> Rules:
        game = (self._storage.read("last") or {}).get("game")
        rules = known_rules(game)
        return rules if rules and is_offered(rules) else DEFAULT_RULES

    def of(self, rules: Rules) -> Place | None:
        match self._storage.read(f"place:{rules.id}"):
            case {"deal": int(deal), "id": str() | None as id, "today": bool(today)}:
                return Place(int(deal), id, today) if 1 <= deal <= LAST_DEAL else None
        return None

    def keep(self, rules: Rules, place: Place) -> None:
        self._keep("last", {"game": rules.id})
        self._keep(f"place:{rules.id}", place._asdict())

    def forget(self, rules: Rules) -> None:
        self._storage.remove(f"place:{rules.id}")

    def _keep(self, name: str, entry: Entry) -> None:
        if not entry.items() <= (self._storage.read(name) or {}).items():
            self._storage.write(name, entry)
