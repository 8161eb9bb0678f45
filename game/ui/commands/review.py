"""The commands for looking back on a game."""

from typing import Literal, TypeAlias

ReviewCommand: TypeAlias = Literal[
    "review",
    "last-chance",
    "try-again",
    "watch-win",
    "play-this-deal",
    "go-back",
]
