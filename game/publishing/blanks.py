"""Fills in what a script of the kit imports as "upcard:NAME"."""

import json
import re
from collections.abc import Callable
from typing import Any

from game.messages import SENTENCES

_BLANK = re.compile(r"UPCARD_DATA_(\w+)")
_MESSAGE = re.compile(r'"(\w+\.[\w.-]+)"')
_WHOLE_SECTION = re.compile(r"`(\w+)\.\$\{|\.(\w+)\[")
_PLURAL = re.compile("_(zero|one|other)$")


def filled_in(script: str, data: dict[str, Any], also_said: set[str]) -> str:
    """Its `sentences` are the English ones that it names."""
    wanted = also_said | _named_in(script)
    given = data | {"sentences": by_section(lambda message: message in wanted)}
    return _BLANK.sub(lambda blank: f"({as_script(given[blank[1]])})", script)


def by_section(is_wanted: Callable[[str], bool]) -> dict[str, dict[str, str]]:
    """Some of the English sentences, as their file has them."""
    sections: dict[str, dict[str, str]] = {}
    for message in filter(is_wanted, SENTENCES):
        section, _, name = message.partition(".")
        sections.setdefault(section, {})[name] = SENTENCES[message]
    return sections


def _named_in(script: str) -> set[str]:
    """In full, or else by their section, as in `pile.${kind}` or `sentences.rank[`."""
    in_full = set(_MESSAGE.findall(script))
    sections = {"".join(groups) for groups in _WHOLE_SECTION.findall(script)}
    return {
        message
        for message in SENTENCES
        if _PLURAL.sub("", message) in in_full or message.partition(".")[0] in sections
    }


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
