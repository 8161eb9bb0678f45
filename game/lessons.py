"""What the guided games teach: an easy deal, a way to win it, and a topic for each rule.

Both deals bring up every rule within six moves, one at a time.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.cards import ACE, rank
from game.messages import worded
from game.rules import Rules
from game.rules.legality import beaten_by
from game.table import DRAW, TO_DISCARD, TO_FOUNDATION, Move, Position


class LessonPlan(NamedTuple):
    deal: int
    line: str
    topic_of: Callable[[Position, Move], str]
    """Which rule a move shows best."""
    basics: tuple[str, ...]
    """The topics that everyone meets. Others come up only for a player who plays on by hand."""

    def explanation(self, rules: Rules, position: Position, move: Move) -> str:
        """In its message, `card` is the card that moves, and `other` the one that lets it."""
        if move.to == TO_DISCARD:
            other = beaten_by(position, move.card)
        else:
            other = next(reversed(position.pile(rules.target(position, move))), None)
        topic = self.topic_of(position, move)
        return worded(f"lesson.{rules.id}_{topic}", card=move.card, other=other)


def _aces_up_topic(position: Position, move: Move) -> str:
    if move == DRAW:
        return "deal" if len(position.stock) > 4 else "last_deal"
    if move.to == TO_DISCARD:
        higher = beaten_by(position, move.card)
        return "aces_high" if higher is not None and rank(higher) == ACE else "discard"
    return "ace_to_gap" if rank(move.card) == ACE else "gap"


def _acme_topic(position: Position, move: Move) -> str:
    if move == DRAW:
        return "turn" if position.stock else "second_pass"
    source = position.pile_of(move.card)
    if position.is_gap(move.to):
        return "gap"
    if source == "waste":
        return "waste"
    if move.to == TO_FOUNDATION:
        return "reserve" if source == "reserve" else "foundation"
    return "build"


PLANS = {
    "aces-up": LessonPlan(
        21301,
        "6S-x d 2C-x 4D-2 7H-x AH-1 KC-x d 8H-x d 3D-x 5D-x 6D-x d 5H-x 9H-x d 2S-x 5C-x 9S-x "
        "8S-x QS-x KS-x QH-4 QH-x AS-4 d 8C-x TC-x 3H-x QC-x d 2H-x TH-x 4C-x 8D-x 9D-x d 3C-x "
        "2D-x d 3S-x 6H-x d d 7D-x KD-x TD-x JD-x 7S-x TS-x 5S-x QD-x 4H-x JH-x KH-x 4D-x AD-2 d "
        "4S-x 9C-x 6C-x 7C-x JC-x JS-x",
        _aces_up_topic,
        ("discard", "deal", "aces_high", "gap", "ace_to_gap"),
    ),
    "acme": LessonPlan(
        17317,
        "2C-f 3C-f 6H-3 TH-2 d 9H-2 8H-2 8D-4 4C-f d d 7D-4 6D-4 d d d d 2S-f d 3S-f d 5D-4 4D-4 "
        "4S-f d d 5C-f d d d 2D-f d d d d 3D-f 4D-f 5D-f 6D-f 7D-f 8D-f JS-4 6C-f 2H-f d 5H-3 d d "
        "d d d d d 7C-f d 5S-f 6S-f 8C-f d 9D-f TD-f 3H-f 4H-f 5H-f 6H-f 7H-f 8H-f 9H-f TH-f 8S-2 "
        "KH-3 JH-f 7S-f 8S-f 9C-f JC-2 d d TS-4 d JD-f QD-f KS-1 KD-f QH-f KH-f 9S-f TS-f JS-f "
        "KC-3 TC-f JC-f QS-f KS-f QC-f KC-f",
        _acme_topic,
        ("foundation", "reserve", "build", "gap", "turn", "waste"),
    ),
}
"""By the id of each family's main game."""
