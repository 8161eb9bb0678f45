"""Help, and whose game that leaves it.

Help stays with its deal: whoever has been shown the way has had help in every later try too.
"""

from collections.abc import Iterable
from operator import attrgetter
from typing import Literal, NamedTuple, Self, TypeAlias

from game.cards import MOST_CARDS
from game.records.statistics.result_notes import ResultNotes
from game.records.store.checks import count, identifier, row_of, truth, whole_number
from game.records.store.journal import Journal
from game.records.store.storage import Storage
from game.records.system import System
from game.work import Later

Help: TypeAlias = Literal["hint", "coach", "peek", "move"]
"""A hint; the coach's word; the solver's look at the hidden cards; or a move of Watch it play."""


class HelpedDeal(NamedTuple):
    id: str
    """The deal's number."""
    hinted: bool
    peeked: bool

    @classmethod
    def checked(cls, row: object) -> Self:
        id, hinted, peeked = row_of(row, cls._fields)
        return cls(identifier(id), truth(hinted, "hinted"), truth(peeked, "peeked"))


class HelpedDeals(Journal[HelpedDeal]):
    row_type = HelpedDeal

    def __init__(self, storage: Storage, system: System, later: Later, game: str) -> None:
        super().__init__(storage, system, later, f"helped:{game}:")

    def _better(self, one: HelpedDeal, other: HelpedDeal) -> HelpedDeal:
        return HelpedDeal(one.id, one.hinted or other.hinted, one.peeked or other.peeked)

    def _in_order(self, rows: Iterable[HelpedDeal]) -> list[HelpedDeal]:
        return sorted(rows, key=attrgetter("id"))

    def of(self, deal: int) -> HelpedDeal:
        return self.find(str(deal)) or HelpedDeal(str(deal), hinted=False, peeked=False)

    def note(self, deal: int, kind: Help) -> None:
        known = self.of(deal)
        now = known._replace(peeked=True) if kind == "peek" else known._replace(hinted=True)
        if now != known:
            self._append(now)


class Aids(NamedTuple):
    """What lies behind a result's `hints`, which is at least 1 after any of these."""

    id: str
    left: int
    moves: int
    hints: int
    """Those that were asked for in this try."""
    coached: bool
    hint_played: bool
    """Watch it play made a move."""

    @classmethod
    def checked(cls, row: object) -> Self:
        id, left, moves, hints, coached, hint_played = row_of(row, cls._fields)
        return cls(
            identifier(id),
            whole_number(left, "left", 0, MOST_CARDS),
            count(moves, "moves"),
            count(hints, "hints"),
            truth(coached, "coached"),
            truth(hint_played, "hint_played"),
        )


class AidsUsed(ResultNotes[Aids]):
    row_type = Aids

    def __init__(self, storage: Storage, system: System, later: Later, game: str) -> None:
        super().__init__(storage, system, later, f"aids:{game}:")
