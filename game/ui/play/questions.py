"""Asking before a game in progress is given up."""

from typing import NamedTuple

from game.messages import worded
from game.records.statistics.results import DealKind
from game.ui.play.own_game import Play


class Question(NamedTuple):
    title: str
    deal: int
    """The deal that follows a yes."""
    kind: DealKind = "any"
    as_today: bool = False
    is_restart: bool = False
    setting: DealKind | None = None
    """The kind that New game is to deal after a yes."""


def cost_of_leaving(play: Play) -> str:
    if play.counted_result:
        return worded("question.counted")
    if play.attempt.counts:
        return worded("question.loss")
    return worded("question.given_up")
