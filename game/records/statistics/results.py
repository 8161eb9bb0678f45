"""One result for each attempt, and the figures that follow from them."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Literal, NamedTuple, Self, TypeAlias

from game.cards import MOST_CARDS
from game.deals import LAST_DEAL
from game.errors import InputError
from game.messages import worded
from game.records.store.checks import count, identifier, one_of, row_of, whole_number

REPLAYS_KEPT = 200
LAST_SECOND = 253_402_300_799  # The year 9999 ends.
MOST_MOVES = 5_000
"""The longest game that a link or a result carries."""

DealKind: TypeAlias = Literal["any", "winnable", "easy"]
"""How a deal was chosen. Random deals, daily ones and those asked for by number are "any"."""
DEAL_KINDS: tuple[DealKind, ...] = ("any", "winnable", "easy")


class Result(NamedTuple):
    id: str
    deal: int
    started: int
    """When the first move was made, in seconds since 1970."""
    ended: int
    """Puts results in order. It is the time of the result, unless the clock had been set back."""
    left: int
    ms: int
    moves: int
    undos: int
    hints: int
    peeks: int
    """How often the solver was asked to look at the hidden cards."""
    kind: DealKind
    line: str
    """The moves in notation, or "" once they are no longer kept."""

    @property
    def won(self) -> bool:
        return self.left == 0

    @property
    def is_own(self) -> bool:
        """Reached with no help on its deal. Only such a result can be a personal best."""
        return not (self.hints or self.peeks)

    @property
    def shortfall(self) -> tuple[int, int]:
        """Of two results of one attempt the lower counts: fewer cards left, then more moves."""
        return self.left, -self.moves

    @classmethod
    def checked(cls, row: object) -> Self:
        """A result from values that were stored or imported."""
        values = row_of(row, cls._fields)
        id, deal, started, ended, left, ms, moves, undos, hints, peeks, kind, line = values
        started = whole_number(started, "started", 0, LAST_SECOND)
        ended = whole_number(ended, "ended")
        return cls(
            identifier(id),
            whole_number(deal, "deal", 1, LAST_DEAL),
            started,
            ended if ended <= LAST_SECOND else started,  # No later result could follow it.
            whole_number(left, "left", 0, MOST_CARDS),
            count(ms, "ms"),
            count(moves, "moves"),
            count(undos, "undos"),
            count(hints, "hints"),
            count(peeks, "peeks"),
            one_of(kind, "kind", DEAL_KINDS),
            checked_line(line, "line"),
        )


def checked_line(value: object, field: str) -> str:
    if not isinstance(value, str) or len(value) > len("10:9S-10 ") * MOST_MOVES:
        raise InputError(worded("import.not_moves", field=field))
    return value


when_ended = attrgetter("ended", "id")
"""The key that puts results in order."""


def better(one: Result, other: Result) -> Result:
    """Of two results of one attempt, the one that counts, in whichever order they come."""
    return min(one, other, key=lambda it: (it.shortfall, it.ended, not it.line, it))


def in_order(results: Iterable[Result]) -> list[Result]:
    """Oldest first, with the moves of only the newest."""
    ordered = sorted(results, key=when_ended)
    old = [r._replace(line="") if r.line else r for r in ordered[:-REPLAYS_KEPT]]
    return old + ordered[-REPLAYS_KEPT:]


class Figures(NamedTuple):
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    best_ms: int | None = None
    unaided: int = 0
    """Wins without undo, hint or solver."""
    played_any: int = 0
    won_any: int = 0
    """These two leave out deals that were chosen as winnable or easy."""
