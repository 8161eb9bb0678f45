"""The games that there are, their house rules, and their lists of deals."""

import re
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from game.advice.deal_lists import Kind, listed_deals
from game.errors import InputError
from game.library.errors import shown
from game.library.own_files import OwnFile
from game.rules import RULE_SETS, Rules, families_in, find_rules

GameName: TypeAlias = str | PathLike[str] | Rules

_OWN_GAME = re.compile(r"(.*\.py)(?::([^/\\]+))?", re.IGNORECASE)
"""A file, and perhaps one of its ids, as in mine.py:hard."""


def games() -> list[Rules]:
    """Every named rule set."""
    return list(RULE_SETS.values())


def rules(game: GameName, **house_rules: object) -> Rules:
    """A game's rules, with any house rules: `rules("acme", passes=3)`."""
    if isinstance(game, PathLike):
        game = load(game)
    elif isinstance(game, str):
        file = _OWN_GAME.fullmatch(game.strip())
        game = load(file[1], file[2]) if file else find_rules(game)
    elif not isinstance(game, Rules):
        raise InputError(f"A game is a name such as 'acme', or upcard.rules(…), not {shown(game)}.")
    return game.with_house_rules(house_rules)


def load(path: str | PathLike[str], id: str | None = None) -> Rules:
    """A game of one's own: the first rule set that the file names, or the one with this id."""
    if not isinstance(path, str | PathLike):
        raise InputError(f"A game’s file is a path such as 'mine.py', not {shown(path)}.")
    return _rules_in(OwnFile.read(Path(path).expanduser()), id)


def _rules_in(file: OwnFile, id: str | None) -> Rules:
    names = file.names()
    try:
        families = families_in(names.values())
    except InputError as error:
        raise InputError(f"{file.path.name} is not a game. {error}") from None
    for family in families:
        family.reopen = _rules_in, file, family.named[0].id
    named = {rules.id: rules for family in families for rules in family.named}
    return find_rules(id, named) if id else families[0].named[0]


def deals(game: GameName, kind: Kind) -> list[int]:
    """Deal numbers that are known to be "winnable", or "easy": those that Hint wins."""
    if kind not in ("winnable", "easy"):
        raise InputError(f"A kind of deal is 'winnable' or 'easy', not {shown(kind)}.")
    rule_set = rules(game)
    if not (listed := listed_deals(rule_set, kind)):
        raise InputError(f"{rule_set.name} has no list of {kind} deals.")
    return listed
