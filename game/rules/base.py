"""What every rule set provides. Nothing outside this package decides what is legal."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.cards import Card
from game.table import DRAW, Move, Position, Status, View


class Rules(ABC):
    id: str
    name: str
    family: str
    """The id of the main game of which this is a variant."""
    piles: tuple[str, ...]

    @abstractmethod
    def deal(self, deck: Sequence[Card]) -> Position:
        """Lay out a deck that is in drawing order."""

    @abstractmethod
    def legal_moves(self, position: Position) -> list[Move]:
        """Every legal move: none once the game is won, but a dead end may have idle ones."""

    @abstractmethod
    def apply(self, position: Position, move: Move) -> Position:
        """The position after a legal move."""

    @abstractmethod
    def why_stuck(self, position: Position, card: Card) -> str | None:
        """Why a card cannot even be picked up, or None if it can."""

    @abstractmethod
    def why_idle(self, position: Position, card: Card) -> str:
        """Why a card that can be picked up has no move to make at a tap."""

    @abstractmethod
    def _why_not_draw(self, position: Position) -> str: ...

    @abstractmethod
    def _why_not_there(self, position: Position, move: Move) -> str: ...

    @abstractmethod
    def cards_left(self, position: Position) -> int:
        """The score. Zero is a win."""

    @abstractmethod
    def is_dead_end(self, position: Position) -> bool:
        """Whether a game that is not won is lost, judging only by cards that were seen."""

    @abstractmethod
    def safe_move(self, view: View) -> Move | None:
        """A move that scores and can never turn a winnable game into a lost one."""

    def refusal(self, position: Position, move: Move) -> str:
        """Why an illegal move is refused, in a short line."""
        if self.is_won(position):
            return "The game is already won"
        if move == DRAW:
            return self._why_not_draw(position)
        return self.why_stuck(position, move.card) or self._why_not_there(position, move)

    def is_won(self, position: Position) -> bool:
        return not position.stock and self.cards_left(position) == 0

    def status(self, position: Position) -> Status:
        if self.is_won(position):
            return "won"
        return "lost" if self.is_dead_end(position) else "playing"
