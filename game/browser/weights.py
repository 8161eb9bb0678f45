"""Fetches Hint's weights, which are too large to hold up the first move."""

import asyncio
from importlib import import_module

import upcard_host

from game.rules import Rules

_loaded: set[str] = set()


def are_loaded(rules: Rules) -> bool:
    return rules.id in _loaded


async def load(rules: Rules) -> None:
    """Raises JsException if the download fails."""
    buffer = await upcard_host.fetchAsset(f"weights-{rules.id}.bin")
    # Imported together, the two would hold the page for too long on a phone.
    import_module("game.advice.solver")
    await asyncio.sleep(0.02)
    from game.advice.hints import provide_weights

    provide_weights(rules.id, buffer.to_bytes())
    _loaded.add(rules.id)
