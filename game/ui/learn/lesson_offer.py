"""Whether to offer the guided game: to a player who has not played, taken or declined it."""

from collections.abc import Iterable

from game.lessons import PLANS
from game.records.record import Record
from game.rules import Rules

_ENTRY = "guided-game"


def stands(record: Record, rules: Rules) -> bool:
    if rules.family not in PLANS or rules.family in _withdrawn(record):
        return False
    return not any(record.ledgers[game].figures().played for game in {rules.id, rules.family})


def withdraw(record: Record, families: Iterable[str]) -> None:
    record.storage.write(_ENTRY, dict.fromkeys([*_withdrawn(record), *families], False))


def _withdrawn(record: Record) -> list[str]:
    return [name for name, value in (record.storage.read(_ENTRY) or {}).items() if value is False]
