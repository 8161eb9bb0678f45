"""The rule sets, by id. Every file in game/games/ adds its own, and a site may offer only some."""

import pkgutil
import re
import sys
from collections.abc import Iterable, Mapping
from importlib import import_module

from game.errors import InputError, described
from game.games import FIRST
from game.games import __name__ as games_package
from game.messages import worded
from game.owner import Choices, chosen
from game.rules import kit
from game.rules.house import parse_house_rules, split_id
from game.rules.rule_set import Family, Rules

__all__ = [
    "DEFAULT_RULES",
    "FAMILIES",
    "NAMED",
    "OWNERS",
    "RULE_SETS",
    "Rules",
    "families_in",
    "find_rules",
    "is_offered",
    "known_rules",
    "offer",
    "offered_in",
    "with_typed_rules",
]

# So one file serves in a wheel, in a checkout, and in the browser, which has no package `upcard`.
sys.modules["upcard.kit"] = kit

NAMED: dict[str, Rules] = {}
"""All that the files name, on offer or not, so that a player's record of any can be exported."""
RULE_SETS: dict[str, Rules] = {}
"""Those on offer, in order."""
FAMILIES: list[Family] = []
"""Theirs."""
OWNERS: dict[str, Rules] = {}
"""The rule sets that the site's owner has named, by the owner's ids."""


def find_rules(text: str, among: Mapping[str, Rules] | None = None) -> Rules:
    """The rule set with this id, in any case and with spaces for hyphens."""
    if among is not None:
        return _found(text, among, among)
    offered = {rules.id: id for id, rules in OWNERS.items()}
    listed = [offered.get(id, id) for id in RULE_SETS]
    relatives = {id: rules for id, rules in NAMED.items() if rules.relatives in FAMILIES}
    return _offered(_found(text, relatives | OWNERS, listed))


def _found(text: str, among: Mapping[str, Rules], listed: Iterable[str]) -> Rules:
    if text in among:
        return among[text]
    id, house_rules = split_id(text)
    if id not in among:
        raise InputError(worded("position.no_game", text=text, games=listed))
    return among[id].with_house_rules(house_rules)


def with_typed_rules(rules: Rules, text: str) -> Rules:
    """From house rules as an attribute has them, such as `passes=3 turn=1`."""
    words = re.findall(r"[^\s,;]+", re.sub(r"\s*[=:]\s*", "=", text))
    # A word that is no rule at all is best answered with the list of those that there are.
    rules.with_house_rules(
        {word: 0 for word in words if "=" not in word and word not in rules.spec._fields}
    )
    return _offered(rules.with_house_rules(parse_house_rules(words)))


def _offered(rules: Rules) -> Rules:
    if not is_offered(rules):
        raise InputError(worded("house.not_offered", game=rules.title))
    return rules


def known_rules(stored: object) -> Rules | None:
    """For an id that was stored, perhaps by a site that offers other games."""
    try:
        return find_rules(stored, NAMED) if isinstance(stored, str) else None
    except InputError:
        return None


def is_offered(rules: Rules) -> bool:
    """House rules are, wherever their family is."""
    return rules.id in RULE_SETS or (not rules.is_named and rules.relatives in FAMILIES)


def offered_in(family: Family) -> list[Rules]:
    return [rules for rules in RULE_SETS.values() if rules.relatives is family]


def offer(choices: Choices) -> None:
    """An owner's rule set keeps the id of its house rules, so that any site can read its record."""
    for rules in OWNERS.values():
        rules.given_name = rules.given_tagline = ""
    for table in (OWNERS, RULE_SETS):
        table.clear()
    for own in choices.rule_sets:
        rules = OWNERS[own["id"]] = find_rules(own["rules"], NAMED)
        rules.given_name, rules.given_tagline = own["name"], own["tagline"]
    every = NAMED | OWNERS
    RULE_SETS.update({every[id].id: every[id] for id in choices.games or every})
    FAMILIES[:] = dict.fromkeys(rules.relatives for rules in RULE_SETS.values())


def families_in(values: Iterable[object]) -> list[Family]:
    """Among the names of a game's file. None may have an id that is taken."""
    families = [value for value in values if isinstance(value, Family)]
    ids = [rules.id for family in families for rules in family.named]
    if not (families and all(family.named for family in families)):
        raise InputError("It names no game. It needs NAME = Family(…), and then NAME.add(…).")
    for id in ids:
        if id in NAMED or ids.count(id) > 1:
            raise InputError(f"The id {id} is taken. Choose another.")
    return families


def _add_file(name: str) -> None:
    try:
        families = families_in(vars(import_module(f"{games_package}.{name}")).values())
    except Exception as error:
        raise InputError(f"game/games/{name}.py is not a game. {described(error)}") from error
    for family in families:
        family.reopen = find_rules, family.named[0].id
        NAMED.update({rules.id: rules for rules in family.named})


_files = [file.name for file in pkgutil.iter_modules(sys.modules[games_package].__path__)]
for _name in [*(name for name in FIRST if name in _files), *sorted(set(_files) - set(FIRST))]:
    _add_file(_name)

offer(chosen())

DEFAULT_RULES = next(iter(RULE_SETS.values()))
