"""Why a move is advised. A reason starts as evidence, and its sentence only reports that.

An engine gives a line for the move, and one for the move that it is compared with. Both are played
through the rules on the player's view, so no unseen card can come into a reason.
"""

from game.advice.reasons.evidence import Comparison, Evidence, evidence_for
from game.advice.reasons.lines import on_seen_cards
from game.advice.reasons.telling import told, told_against, told_briefly, told_of_other

__all__ = [
    "Comparison",
    "Evidence",
    "evidence_for",
    "on_seen_cards",
    "told",
    "told_against",
    "told_briefly",
    "told_of_other",
]
