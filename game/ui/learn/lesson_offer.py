"""Whether to offer the guided game: to a player who has not played, taken or declined it."""

from collections.abc import Iterable

from game.lessons import PLANS
from game.records.record import Record
from game.rules import RULE_SETS, Rules

_ENTRY = "guided-game"


def stands(record: Record, rules: Rules) -> bool:
    """A rule set that shares an article with one that the player knows is hardly new to them."""
    alike = {rules.id} | ({rules.article} & RULE_SETS.keys())
    if rules.id not in PLANS or not alike.isdisjoint(_withdrawn(record)):
        return False
    return not any(record.ledgers[game].figures().played for game in alike)


def withdraw(record: Record, games: Iterable[str]) -> None:
    record.storage.write(_ENTRY, dict.fromkeys([*_withdrawn(record), *games], False))


def _withdrawn(record: Record) -> list[str]:
    return [name for name, value in (record.storage.read(_ENTRY) or {}).items() if value is False]
