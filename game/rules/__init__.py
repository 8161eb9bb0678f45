"""The rule sets, by id. Every file in game/games/ adds its own."""

import pkgutil
import sys
from collections.abc import Iterable, Mapping
from importlib import import_module

from game.errors import InputError, described
from game.games import FIRST
from game.games import __name__ as games_package
from game.messages import worded
from game.rules import kit
from game.rules.house import split_id
from game.rules.rule_set import Family, Rules

__all__ = [
    "DEFAULT_RULES",
    "FAMILIES",
    "RULE_SETS",
    "Rules",
    "families_in",
    "find_rules",
    "known_rules",
]

# So one file serves in a wheel, in a checkout, and in the browser, which has no package `upcard`.
sys.modules["upcard.kit"] = kit

FAMILIES: list[Family] = []
RULE_SETS: dict[str, Rules] = {}


def find_rules(text: str, among: Mapping[str, Rules] = RULE_SETS) -> Rules:
    """The rule set with this id, in any case and with spaces for hyphens."""
    if text in among:
        return among[text]
    id, house_rules = split_id(text)
    if id not in among:
        raise InputError(worded("position.no_game", text=text, games=among))
    return among[id].with_house_rules(house_rules)


def known_rules(stored: object) -> Rules | None:
    """For an id that was stored, perhaps by a site that offers other games."""
    try:
        return find_rules(stored) if isinstance(stored, str) else None
    except InputError:
        return None


def families_in(values: Iterable[object]) -> list[Family]:
    """Among the names of a game's file. None may have an id that is taken."""
    families = [value for value in values if isinstance(value, Family)]
    ids = [rules.id for family in families for rules in family.named]
    if not (families and all(family.named for family in families)):
        raise InputError("It names no game. It needs NAME = Family(…), and then NAME.add(…).")
    for id in ids:
        if id in RULE_SETS or ids.count(id) > 1:
            raise InputError(f"The id {id} is taken. Choose another.")
    return families


def _add_file(name: str) -> None:
    try:
        families = families_in(vars(import_module(f"{games_package}.{name}")).values())
    except Exception as error:
        raise InputError(f"game/games/{name}.py is not a game. {described(error)}") from error
    for family in families:
        family.reopen = find_rules, family.named[0].id
        FAMILIES.append(family)
        RULE_SETS.update({rules.id: rules for rules in family.named})


_files = [file.name for file in pkgutil.iter_modules(sys.modules[games_package].__path__)]
for _name in [*(name for name in FIRST if name in _files), *sorted(set(_files) - set(FIRST))]:
    _add_file(_name)

DEFAULT_RULES = FAMILIES[0].named[0]
