"""What a site's owner has chosen, as far as the engine needs to know. docs/hosting.md has the keys.

game/publishing/ puts owner.json beside this file in the browser's copy. Elsewhere there is none.
"""

import json
import pkgutil
from typing import Any, NamedTuple


class Choices(NamedTuple):
    name: str = "Upcard"
    games: tuple[str, ...] = ()
    """The ids of those on offer, in order. With none, all are."""
    rule_sets: tuple[dict[str, Any], ...] = ()
    """The owner's own. Each has an `id`, a `name`, a `tagline`, and the id of its `rules`."""
    languages: tuple[str, ...] = ("en",)
    pages: tuple[str, ...] = ()
    """The articles, as in rules/de/acme.html."""


def _read() -> Choices:
    try:
        return Choices(**json.loads(pkgutil.get_data(__name__, "owner.json") or ""))
    except OSError:
        return Choices()


_choices = _read()


def chosen() -> Choices:
    return _choices


def choose(choices: Choices) -> None:
    global _choices
    _choices = choices
