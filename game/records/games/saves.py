"""Saved attempts. Each has an entry of its own, so two tabs can play different deals at once."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from game.deals import LAST_DEAL
from game.errors import InputError
from game.messages import worded
from game.records.games.attempt import Attempt
from game.records.games.deal_index import DealIndex
from game.records.statistics.results import LAST_SECOND
from game.records.store.by_game import ByGame
from game.records.store.checks import identifier, whole_number
from game.records.store.storage import Entry, Storage
from game.records.system import System
from game.rules import Rules


class GameSummary(NamedTuple):
    """What can be told of a saved game without replaying it."""

    rules: Rules
    id: str
    deal: int
    started: int
    moves: int


class Beginning(NamedTuple):
    """What never changes in a saved game."""

    deal: int
    started: int


def save_name(rules: Rules, id: str) -> str:
    return f"game:{rules.id}:{id}"


def has_no_fewer_steps(entry: Entry, other: Entry) -> bool:
    """True of any two entries that are not games."""
    match entry, other:
        case {"steps": list(steps)}, {"steps": list(other_steps)}:
            return len(steps) >= len(other_steps)
    return True


class Saves:
    def __init__(self, storage: Storage, system: System) -> None:
        self._storage = storage
        self._system = system
        self._indexes = ByGame(lambda game: DealIndex(storage, game))
        self._beginnings: dict[str, Beginning] = {}

    def of(self, rules: Rules, deal: int | None = None) -> Iterator[Attempt]:
        """Those in progress first, and among equals the one played last."""
        index = self._indexes[rules.id]
        names = self._names(rules) if deal is None else index.names_of(range(deal, deal + 1))
        entries = self._in_order(names)
        names = [name for name, entry in entries.items() if deal in (None, entry.get("deal"))]
        return filter(None, (self._attempt(rules, name) for name in names))

    def in_progress(self, rules: Rules, deal: int | None = None) -> Iterator[Attempt]:
        return takewhile(lambda attempt: attempt.in_progress, self.of(rules, deal))

    def summaries(self, rules: Rules) -> Iterator[GameSummary]:
        """The games in progress, the one played last first."""
        for name, entry in self._in_order(self._names(rules)).items():
            try:
                if entry.get("over") is not True:
                    yield _summary(rules, entry)
            except InputError:
                self._storage.set_aside(name)

    def ids(self, rules: Rules) -> set[str]:
        return {name.removeprefix(save_name(rules, "")) for name in self._names(rules)}

    def has_another_in_progress(self, rules: Rules, id: str) -> bool:
        """Any but the game with this id."""
        others = (name for name in self._names(rules) if name != save_name(rules, id))
        return any(entry.get("over") is not True for _, entry in self._entries(others))

    def beginnings(self, rules: Rules, deals: range) -> list[Beginning]:
        """Of every saved game of these deals, ended or not. Each is read only once."""
        names, known = self._indexes[rules.id].names_of(deals), self._beginnings
        for name, entry in self._entries(name for name in names if name not in known):
            try:
                known[name] = _beginning(entry)
            except InputError:
                self._storage.set_aside(name)
        return [known[name] for name in names if name in known]

    def find(self, rules: Rules, id: str) -> Attempt | None:
        return self._attempt(rules, save_name(rules, id))

    def _names(self, rules: Rules) -> list[str]:
        return self._storage.names(save_name(rules, ""))

    def _entries(self, names: Iterable[str]) -> Iterator[tuple[str, Entry]]:
        return ((name, entry) for name in names if (entry := self._storage.read(name)))

    def _in_order(self, names: list[str]) -> dict[str, Entry]:
        return dict(sorted(self._entries(names), key=lambda pair: _precedence(pair[1])))

    def _attempt(self, rules: Rules, name: str) -> Attempt | None:
        entry = self._storage.read(name)
        try:
            return Attempt.from_entry(self._system, rules, entry) if entry else None
        except InputError:
            self._storage.set_aside(name)
            return None

    def stamp(self, attempt: Attempt) -> str | None:
        """Changes whenever the attempt is saved, by any tab. None if it is not saved."""
        return self._storage.text(save_name(attempt.rules, attempt.id))

    def save(self, attempt: Attempt) -> None:
        entry = _entry_of(attempt, saved=int(self._system.now() * 1000))
        self._storage.write(save_name(attempt.rules, attempt.id), entry)

    def try_import(self, attempt: Attempt) -> bool:
        """It keeps the rank of the copy that it replaces, or else comes after the games here."""
        name = save_name(attempt.rules, attempt.id)
        saved = (self._storage.read(name) or {}).get("saved", 0)
        return self._storage.try_write(name, _entry_of(attempt, saved))

    def remove(self, attempt: Attempt) -> None:
        # If storage is too full for the game's result, the game itself must outlast a reload.
        self._storage.remove_after_held(save_name(attempt.rules, attempt.id))

    def remove_finished(self, rules: Rules) -> None:
        # Searching a thousand saves is far quicker than parsing them.
        known_text = self._storage.known_text
        likely = (name for name in self._names(rules) if "true" in (known_text(name) or ""))
        for name, entry in self._entries(likely):
            if entry.get("over") is True:
                self._storage.remove_after_held(name)


def _entry_of(attempt: Attempt, saved: object) -> Entry:
    # These two let `of` choose among saves without replaying them all.
    return attempt.to_entry() | {"over": not attempt.in_progress, "saved": saved}


def _precedence(entry: Entry) -> tuple[bool, int]:
    saved = entry.get("saved")
    return entry.get("over") is True, -saved if isinstance(saved, int) else 0


def _beginning(entry: Entry) -> Beginning:
    return Beginning(
        whole_number(entry.get("deal"), "deal", 1, LAST_DEAL),
        whole_number(entry.get("started"), "started", 0, LAST_SECOND),
    )


def _summary(rules: Rules, entry: Entry) -> GameSummary:
    steps = entry.get("steps")
    if not isinstance(steps, list):
        raise InputError(worded("import.not_moves", field="steps"))
    played = steps[: whole_number(entry.get("cursor"), "cursor", 0, len(steps))]
    return GameSummary(
        rules,
        identifier(entry.get("id")),
        *_beginning(entry),
        sum(len(str(step).split()) for step in played),
    )
