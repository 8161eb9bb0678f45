"""What a game's file is made of. This is for editors: game/rules/ offers the same at run time."""

from game.rules.kit import *  # noqa: F403
