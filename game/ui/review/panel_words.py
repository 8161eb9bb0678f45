"""What the panel beside a replay, a review or a second try says."""

from typing import TYPE_CHECKING, NamedTuple

from game.habits import Habit
from game.messages import worded

if TYPE_CHECKING:
    from game.advice.coach import Explanation


class PanelWords(NamedTuple):
    title: str
    detail: str = ""
    habit: Habit | None = None
    footnote: str = ""
    """Figures come here, after the words."""


def advice(explanation: "Explanation") -> str:
    """The one sentence to take away."""
    name = "better" if explanation.is_fault else "best"
    bare = "" if explanation.gain else "_bare"
    return worded(f"coach.{name}{bare}", move=explanation.to_do, gain=explanation.gain)
