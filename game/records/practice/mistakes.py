"""The player's own mistakes, which come back as puzzles until they are put right."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self
from zlib import crc32

from game.deals import LAST_DEAL
from game.notation import format_move, format_moves
from game.records.practice.due_again import is_due
from game.records.statistics.results import LAST_SECOND, checked_line
from game.records.store.checks import count, identifier, row_of, truth, whole_number
from game.records.store.journal import Journal
from game.records.store.storage import Storage
from game.records.system import System
from game.table import Move
from game.work import Later

MOST_KEPT = 200
"""For each rule set, the ones that were made or tried last."""


class Mistake(NamedTuple):
    id: str
    """Follows from the deal and the moves before, so a mistake that is made twice is kept once."""
    deal: int
    before: str
    played: str
    made: int
    """When, in seconds since 1970."""
    changed: int
    """When it was made or last tried. Of two copies, the later counts."""
    misses: int = 0
    right: bool = False

    @classmethod
    def made_in(cls, deal: int, moves: Sequence[Move], began: int) -> Self:
        """The last of the moves was the mistake, in a game that began at this time."""
        before = format_moves(moves[:-1])
        id = f"{crc32(f'{deal} {before}'.encode()):08x}"
        return cls(id, deal, before, format_move(moves[-1]), began, began)

    @classmethod
    def checked(cls, row: object) -> Self:
        id, deal, before, played, made, changed, misses, right = row_of(row, cls._fields)
        return cls(
            identifier(id),
            whole_number(deal, "deal", 1, LAST_DEAL),
            checked_line(before, "before"),
            checked_line(played, "played"),
            whole_number(made, "made", 0, LAST_SECOND),
            count(changed, "changed"),
            count(misses, "misses"),
            truth(right, "right"),
        )


class Mistakes(Journal[Mistake]):
    row_type = Mistake

    def __init__(self, storage: Storage, system: System, later: Later, game: str) -> None:
        super().__init__(storage, system, later, f"mistakes:{game}:")

    def _better(self, one: Mistake, other: Mistake) -> Mistake:
        return max(one, other, key=_age)

    def _in_order(self, rows: Iterable[Mistake]) -> list[Mistake]:
        return sorted(rows, key=_age)[-MOST_KEPT:]

    def waiting(self) -> list[Mistake]:
        """Those not yet put right, the one that has waited longest first."""
        return [mistake for mistake in self.rows() if not mistake.right]

    def due(self) -> list[Mistake]:
        now = self._system.now()
        return [one for one in self.waiting() if is_due(one.misses, one.changed, now)]

    def add(self, deal: int, moves: Sequence[Move], began: int) -> None:
        mistake = Mistake.made_in(deal, moves, began)
        known = self.find(mistake.id)
        if known is None or known.changed < began:
            self._append(mistake)

    def note(self, mistake: Mistake, right: bool) -> None:
        """The player has tried it again."""
        known = self.find(mistake.id) or mistake
        changed = max(int(self._system.now()), known.changed + 1)
        misses = known.misses + (not right)
        self._append(known._replace(changed=changed, misses=misses, right=right))


def _age(mistake: Mistake) -> tuple[int, bool, Mistake]:
    return mistake.changed, mistake.right, mistake
