"""What every rule set provides. Nothing outside this package decides what is legal."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from functools import reduce
from typing import Any, NamedTuple, Self

from game.cards import UNSEEN, Card, name
from game.rules.specs import Spec
from game.table import DRAW, TO_DISCARD, TO_FOUNDATION, Move, Position, Status, View, view_of


class Listing(NamedTuple):
    """How a rule set is presented."""

    id: str
    """Stored games and links carry it, so it never changes."""
    name: str
    tagline: str = ""
    """What sets it apart from its relatives."""
    short_name: str = ""
    """For the bar, which has room for about nine letters."""
    has_own_article: bool = False
    """Otherwise the article on its family's main game covers it."""


class Rules(ABC):
    family: str
    """The id of the main game of which this is a variant."""
    spec: Spec
    piles: tuple[str, ...]
    position_parts: tuple[str, ...]
    """What may follow the columns in a written position."""
    lone_moves_matter = False
    """Whether carrying a whole column to a gap can change what happens."""
    never_leave: tuple[Card, ...] = ()
    """Cards that are in play all through a game."""
    opening_tip: str
    waste_shown = 1
    """How many cards of the waste are spread out to be seen."""

    def __init__(self, listing: Listing, spec: Any) -> None:
        self.spec = spec
        self.id = listing.id
        self.name = listing.name
        self.tagline = listing.tagline
        self.short_name = listing.short_name or listing.name
        self.article = listing.id if listing.has_own_article else self.family
        """The page rules/ARTICLE.html is about this rule set."""

    def __repr__(self) -> str:
        return f"<Rules: {self.name}>"

    def variant(self, listing: Listing, spec: Spec) -> Self:
        """Another rule set of this family."""
        return type(self)(listing, spec)

    @abstractmethod
    def set_up(self, position: Position, parts: dict[str, str]) -> Position:
        """Complete and check a written position, whose columns and stock have been read."""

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
    def lacks_a_card(self, position: Position) -> bool:
        """Whether a set-up position leaves out a card without which it cannot be won."""

    @abstractmethod
    def is_dead_end(self, position: Position) -> bool:
        """Whether a game that is not won is lost, judging only by cards that were seen."""

    @abstractmethod
    def why_dead_end(self, position: Position) -> str:
        """Why a dead end is one, in a sentence or two that name no unseen card."""

    @abstractmethod
    def safe_move(self, view: View) -> Move | None:
        """A move that scores and can never turn a winnable game into a lost one."""

    @abstractmethod
    def search_key(self, position: Position) -> Hashable:
        """Equal for two positions of a game that have the same prospects, passes aside."""

    def passes_used(self, position: Position) -> int:
        """How many of a limited number of passes are over. Fewer is never worse."""
        return 0

    @abstractmethod
    def rule_lines(self) -> list[str]:
        """The rules in a few sentences."""

    @abstractmethod
    def _describe_draw(self, position: Position) -> str: ...

    def with_tops_turned_up(self, position: Position) -> Position:
        """A view stays as it is: it cannot tell what has turned up."""
        if UNSEEN in position.face_down:
            return position
        tops = [pile[-1] for pile in position.columns if pile]
        return position.turning_up([*tops, *position.waste[-self.waste_shown :]])

    def after(self, position: Position, moves: Iterable[Move]) -> Position:
        """The position after a line of legal moves."""
        return reduce(self.apply, moves, position)

    def describe(self, position: Position, move: Move) -> str:
        """A move as an instruction. Hints, replays and reviews all word it this way."""
        if move == DRAW:
            return self._describe_draw(position)
        card = name(move.card)
        if move.to == TO_DISCARD:
            return f"Discard the {card}"
        if move.to == TO_FOUNDATION:
            return f"Play the {card} to its foundation"
        if position.is_gap(move.to):
            return f"Move the {card} to the gap"
        return f"Move the {card} on to the {name(position.piles()[move.to][-1])}"

    def why_allowed(self, position: Position, move: Move) -> str:
        """For a learner: why a legal move is right, or "" where that needs no telling."""
        return ""

    def gap_prompt(self, position: Position, card: Card) -> str:
        """For a selected card that can go only to a gap."""
        return "Tap a gap to move it there"

    def pass_label(self, position: Position) -> str:
        """Which pass through the stock this is, where there are passes."""
        return ""

    def refusal(self, position: Position, move: Move) -> str:
        """Why an illegal move is refused, in a short line."""
        if self.is_won(position):
            return "The game is already won"
        view = view_of(position)
        if move == DRAW:
            return self._why_not_draw(view)
        return self.why_stuck(view, move.card) or self._why_not_there(view, move)

    def is_won(self, position: Position) -> bool:
        return not position.stock and self.cards_left(position) == 0

    def status(self, position: Position) -> Status:
        if self.is_won(position):
            return "won"
        return "lost" if self.is_dead_end(position) else "playing"
