"""Positions, moves and views, the same for every rule set."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, NewType, TypeAlias

from game.cards import DECK, SUIT_LETTERS, UNSEEN, Card, suit

Pile: TypeAlias = tuple[Card, ...]
"""Bottom card first, so `pile[-1]` is the top."""

Status: TypeAlias = Literal["playing", "won", "lost"]

COLUMNS = ("1", "2", "3", "4")
FOUNDATIONS = tuple(f"f{letter}" for letter in SUIT_LETTERS)
TO_DISCARD = "x"
TO_FOUNDATION = "f"


class Move(NamedTuple):
    card: Card
    to: str
    """A column, TO_DISCARD or TO_FOUNDATION. The name of any other pile is never legal."""

    @property
    def target(self) -> str:
        """The name of the pile that the move points at."""
        if self.to == TO_FOUNDATION:
            return FOUNDATIONS[suit(self.card)]
        return "discard" if self.to == TO_DISCARD else self.to


DRAW = Move(UNSEEN, "stock")
"""Use the stock: deal, turn, or turn the waste over."""


class Position(NamedTuple):
    columns: tuple[Pile, ...]
    stock: Pile = ()
    discard: Pile = ()
    waste: Pile = ()
    reserve: Pile = ()
    foundations: tuple[Pile, ...] = ((), (), (), ())
    pass_number: int = 1
    base: int = 1
    """The rank on which foundations start."""
    left_out: Pile = ()
    """Cards that a set-up position has in no pile. The player knows that they will never come."""
    face_down: Pile = ()
    """Cards that a set-up position does not name, and that lie where others would be known."""

    def piles(self) -> dict[str, Pile]:
        return {
            "stock": self.stock,
            "waste": self.waste,
            "reserve": self.reserve,
            "discard": self.discard,
            **dict(zip(COLUMNS, self.columns, strict=True)),
            **dict(zip(FOUNDATIONS, self.foundations, strict=True)),
        }

    def cards(self) -> list[Card]:
        return [card for pile in self.piles().values() for card in pile]

    def pile_of(self, card: Card) -> str | None:
        return next((name for name, pile in self.piles().items() if card in pile), None)

    def turning_up(self, cards: Iterable[Card]) -> "Position":
        in_view = set(cards)
        return self._replace(face_down=tuple(c for c in self.face_down if c not in in_view))

    def is_gap(self, pile: str) -> bool:
        return pile in COLUMNS and not self.columns[COLUMNS.index(pile)]

    def is_lone(self, move: Move) -> bool:
        """Whether the move only carries a whole column to a gap."""
        return self.is_gap(move.to) and any(pile[:1] == (move.card,) for pile in self.columns)


View = NewType("View", Position)
"""A position with UNSEEN for every card that the player has not seen."""


def view_of(position: Position) -> View:
    """Hide what lies under the reserve's top card, and the stock until its second pass."""
    if position.face_down:
        position = _with_backs(position)
    stock, reserve = position.stock, position.reserve
    return View(
        position._replace(
            stock=stock if position.pass_number > 1 else (UNSEEN,) * len(stock),
            reserve=(UNSEEN,) * (len(reserve) - 1) + reserve[-1:],
        )
    )


def _with_backs(position: Position) -> Position:
    def hidden(pile: Pile) -> Pile:
        return tuple(UNSEEN if card in position.face_down else card for card in pile)

    return position._replace(
        columns=tuple(map(hidden, position.columns)),
        stock=hidden(position.stock),
        waste=hidden(position.waste),
        face_down=hidden(position.face_down),
    )


def unseen_cards(view: View) -> list[Card]:
    """The cards that are face down, as a player who counts knows them: in the deck's order."""
    return sorted(set(DECK).difference(view.left_out, *view.piles().values()))


def unseen_count(view: View) -> int:
    return sum(pile.count(UNSEEN) for pile in (view.stock, view.reserve, view.waste, *view.columns))


def is_all_seen(view: View) -> bool:
    return not view.face_down and UNSEEN not in view.stock and UNSEEN not in view.reserve


def with_pile(piles: tuple[Pile, ...], index: int, pile: Pile) -> tuple[Pile, ...]:
    return (*piles[:index], pile, *piles[index + 1 :])
