"""What an address, or an element's attributes, ask a board to show."""

from typing import NamedTuple

BY_HINT = "hint"


class Request(NamedTuple):
    """Each part is as it was typed. static/js/element/request.js lists the same names."""

    game: str | None = None
    deal: str | None = None
    moves: str | None = None
    position: str | None = None
    start: str | None = None
    goal: str | None = None
    prompt: str | None = None
    mark: str | None = None
    puzzle: str | None = None
    lesson: str | None = None
    by: str | None = None
    """BY_HINT, for a replay in which Watch it play moved."""
    rules: str | None = None
    """House rules, on top of any that the game has."""

    @property
    def is_study(self) -> bool:
        """Otherwise it asks for the player's own game, or for a plain replay."""
        extras = (self.start, self.goal, self.prompt, self.mark, self.puzzle, self.lesson)
        return bool(self.position or any(extras) or "{" in (self.moves or ""))
