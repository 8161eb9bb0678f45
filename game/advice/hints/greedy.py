"""The yardstick for Hint: a player that sees only the view and takes the nearest gain."""

from game.advice.engines import greedy_for
from game.rules import Rules
from game.table import Move, View
from game.work import Work


def greedy_move(rules: Rules, view: View) -> Work[Move | None]:
    """Its move, or None when the game is over or it finds no gain."""
    yield
    return next(iter(greedy_for(rules)(view) if rules.status(view) == "playing" else ()), None)
