"""Aces Up, Acme, Coyote and Canfield: play, solve, and measure a strategy of your own.

>>> import upcard
>>> game = upcard.Game("aces-up", deal=3)
>>> game.legal_moves()
['3D-x', '7S-x']
"""

from importlib import metadata as _metadata
from importlib.util import find_spec as _find_spec

# A card player's own game.py would hide the engine, and Python's error would not say so.
if (_engine := _find_spec("game")) and _engine.submodule_search_locations is None:
    raise ImportError(f"Rename {_engine.origin}: it hides Upcard's own package, “game”.")

from game.errors import InputError
from game.library.errors import IllegalMove, PlayerError
from game.library.games import Game, Solution, rules
from game.library.grades import Choice, Grades
from game.library.players import autoplay, greedy_player, hint_player
from game.library.results import Comparison, Result, Results
from game.library.view import Hint, View
from game.rules import Rules

try:
    __version__ = _metadata.version("upcard")
except _metadata.PackageNotFoundError:
    __version__ = "(not installed)"

__all__ = [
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
    "Rules",
    "Solution",
    "View",
    "autoplay",
    "greedy_player",
    "hint_player",
    "rules",
]
