"""Asking before a game in progress is given up."""

from typing import NamedTuple

from game.records.statistics.results import DealKind
from game.ui.play.own_game import Play


class Question(NamedTuple):
    title: str
    deal: int
    """The deal that follows a yes."""
    kind: DealKind = "any"
    as_today: bool = False
    yes: str = "New deal"
    setting: DealKind | None = None
    """The kind that New game is to deal after a yes."""


def cost_of_leaving(play: Play) -> str:
    if play.counted_result:
        return "The game in progress will be given up. It has been counted already."
    loss = ", and count as a loss" if play.attempt.counts else ""
    return f"The game in progress will be given up{loss}."
