"""Fetches Hint's weights, which are too large to hold up the first move."""

import upcard_host

from game.advice.engines import weights_name
from game.browser import later_code
from game.rules import Rules

_ready: set[Rules] = set()


def are_ready(rules: Rules) -> bool:
    return rules in _ready


async def load(rules: Rules) -> None:
    """With the code that reads them. Raises JsException if a download fails."""
    await later_code.load()
    from game.advice.hints import provide_weights

    name = weights_name(rules)
    if upcard_host.hasAsset(file := f"weights-{name}.bin"):
        provide_weights(name, (await upcard_host.fetchAsset(file)).to_bytes())
    _ready.add(rules)
