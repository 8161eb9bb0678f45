"""Solitaire: play, solve, measure a strategy, or describe a game of your own.

>>> import upcard
>>> game = upcard.Game("aces-up", deal=3)
>>> game.legal_moves()
['3D-x', '7S-x']
"""

from importlib import metadata as _metadata
from importlib.util import find_spec as _find_spec

# A wheel has the engine inside this package. In a checkout it is `game`, which a card player's own
# game.py would hide, and Python's error would not say so.
if (_engine := _find_spec("upcard._engine") or _find_spec("game")) and not _engine.parent:
    raise ImportError(f"{_engine.origin} hides this checkout's “game”. Rename it, or pip install .")

from game.errors import InputError
from game.library.answers import Best, Hint, Review, Solution
from game.library.errors import IllegalMove, PlayerError
from game.library.games import Game, View
from game.library.grades import Choice, Grades
from game.library.players import autoplay, greedy_player, hint_player
from game.library.results import Comparison, Result, Results
from game.library.rule_sets import deals, games, load, rules
from game.rules import Rules

# A traceback gives these the names by which a program can catch them.
InputError.__module__ = IllegalMove.__module__ = PlayerError.__module__ = __name__

try:
    __version__ = _metadata.version("upcard")
except _metadata.PackageNotFoundError:
    __version__ = "(not installed)"

__all__ = [
    "Best",
    "Choice",
    "Comparison",
    "Game",
    "Grades",
    "Hint",
    "IllegalMove",
    "InputError",
    "PlayerError",
    "Result",
    "Results",
    "Review",
    "Rules",
    "Solution",
    "View",
    "autoplay",
    "deals",
    "games",
    "greedy_player",
    "hint_player",
    "load",
    "rules",
]
