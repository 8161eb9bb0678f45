"""What the engines share."""

from game.work import Work as Search
from game.work import completed

__all__ = ["Search", "completed"]
