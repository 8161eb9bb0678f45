"""Fills in what a script of the kit imports as "upcard:NAME"."""

import json
import re
from collections.abc import Callable
from typing import Any

from game.messages import SENTENCES

_BLANK = re.compile(r"UPCARD_DATA_(\w+)")


def filled_in(script: str, data: dict[str, Any], also_said: set[str]) -> str:
    """Its `sentences` are the English ones that it names."""
    sentences = by_section(lambda name: name in also_said or _is_named(name, script))
    given = data | {"sentences": sentences}
    return _BLANK.sub(lambda blank: f"({as_script(given[blank[1]])})", script)


def by_section(is_wanted: Callable[[str], bool]) -> dict[str, dict[str, str]]:
    """Some of the English sentences, as their file has them."""
    sections: dict[str, dict[str, str]] = {}
    for message in filter(is_wanted, SENTENCES):
        section, _, name = message.partition(".")
        sections.setdefault(section, {})[name] = SENTENCES[message]
    return sections


def _is_named(message: str, script: str) -> bool:
    """In full, or else by its section, as in `pile.${kind}` or `sentences.rank[`."""
    plain = re.sub("_(zero|one|other)$", "", message)
    section = message.partition(".")[0]
    return any(way in script for way in (f'"{plain}"', f"`{section}.${{", f".{section}["))


def as_script(value: object) -> str:
    """As JSON, but shorter by the quotes that a script does not need."""
    if isinstance(value, dict):
        keys = [
            key if re.fullmatch("[a-zA-Z_]+|[1-9]?[0-9]", key) else as_script(key) for key in value
        ]
        pairs = zip(keys, map(as_script, value.values()), strict=True)
        return "{" + ",".join(f"{key}:{each}" for key, each in pairs) + "}"
    if isinstance(value, list | tuple):
        return f"[{','.join(map(as_script, value))}]"
    is_whole = isinstance(value, float) and value.is_integer()
    return f"{value:.0f}" if is_whole else json.dumps(value, ensure_ascii=False)
