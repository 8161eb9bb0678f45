"""The commands for looking back on a game."""

from typing import Literal, TypeAlias

ReviewCommand: TypeAlias = Literal[
    "review",
    "turn-page",
    "try-again",
    "watch-best",
    "play-this-deal",
    "go-back",
]
