"""One try at one deal: its history, and what lies outside the history."""

from typing import Literal, Self, TypeAlias

from game.deals import LAST_DEAL
from game.errors import InputError
from game.messages import worded
from game.notation import format_moves, parse_moves
from game.records.games.clock import Clock
from game.records.games.help import Aids, Help
from game.records.games.history import History
from game.records.statistics.results import DEAL_KINDS, LAST_SECOND, MOST_MOVES, DealKind, Result
from game.records.store.checks import count, identifier, one_of, whole_number
from game.records.store.storage import Entry
from game.records.system import System
from game.rules import Rules

Player: TypeAlias = Literal["person", "both", "hint"]
"""Who played: the person alone; the person first and then Hint too; or Hint from the first move."""
PLAYERS: tuple[Player, ...] = ("person", "both", "hint")


class Attempt:
    def __init__(self, system: System, rules: Rules, deal: int, kind: DealKind = "any") -> None:
        self.id = system.new_id()
        self.rules = rules
        self.deal = deal
        self.kind = kind
        self.history = History(rules, rules.start(deal))
        self.clock = Clock(system.monotonic)
        self.started: int | None = None
        self.undos = 0
        self.hints = 0
        self.peeks = 0
        self.coached = False
        self.hinted_before = False
        """There was help with this deal outside this try, as in an earlier one or in Review."""
        self.player: Player = "person"
        self.won = False
        """By the player. It stays true if the winning move is undone."""

    @property
    def is_untouched(self) -> bool:
        return self.started is None

    @property
    def in_progress(self) -> bool:
        return not self.is_untouched and not self.won and self.history.status == "playing"

    @property
    def has_hint_played(self) -> bool:
        return self.player != "person"

    @property
    def counts(self) -> bool:
        """Hint's wins are not the player's, but handing a game over does not escape its loss."""
        return self.player == "person" or (self.player == "both" and self.history.status != "won")

    def note_help(self, kind: Help) -> None:
        self.hints += kind == "hint"
        self.peeks += kind == "peek"
        self.coached |= kind == "coach"
        if kind == "move" and not self.has_hint_played:
            self.player = "hint" if self.is_untouched else "both"

    def note_step(self, now: float, *, undone: bool) -> None:
        if self.is_untouched:
            self.started = int(now)
        self.undos += undone
        self.won |= self.history.status == "won" and not self.has_hint_played

    def take_help_from(self, copy: Self) -> None:
        """Help that was used in another copy of this attempt was used all the same."""
        self.undos = max(self.undos, copy.undos)
        self.hints = max(self.hints, copy.hints)
        self.peeks = max(self.peeks, copy.peeks)
        self.coached |= copy.coached
        self.hinted_before |= copy.hinted_before
        self.player = max(self.player, copy.player, key=PLAYERS.index)

    def result(self, now: float) -> Result:
        """The result if the attempt ended here."""
        moves = self.history.moves
        return Result(
            id=self.id,
            deal=self.deal,
            started=self.started or 0,
            ended=int(now),
            left=self.history.cards_left,
            ms=self.clock.ms,
            moves=len(moves),
            undos=self.undos,
            hints=max(self.hints, int(self.coached or self.hinted_before or self.has_hint_played)),
            peeks=self.peeks,
            kind=self.kind,
            line=format_moves(moves) if len(moves) <= MOST_MOVES else "",
        )

    def aids(self) -> Aids:
        """The note on that result."""
        ending = self.id, self.history.cards_left, self.history.move_count
        return Aids(*ending, self.hints, self.coached, self.has_hint_played)

    def to_entry(self) -> Entry:
        return {
            "id": self.id,
            "deal": self.deal,
            "steps": [format_moves(step) for step in self.history.steps],
            "cursor": self.history.cursor,
            "started": self.started,
            "ms": self.clock.ms,
            "undos": self.undos,
            "hints": self.hints,
            "peeks": self.peeks,
            "coached": self.coached,
            "hinted_before": self.hinted_before,
            "kind": self.kind,
            "player": self.player,
            "won": self.won,
        }

    @classmethod
    def from_entry(cls, system: System, rules: Rules, entry: Entry) -> Self:
        """Replays every move through the rules, and raises InputError if anything is amiss."""
        steps = entry.get("steps")
        if not isinstance(steps, list) or not all(isinstance(step, str) for step in steps):
            raise InputError(worded("import.not_moves", field="steps"))
        attempt = cls(system, rules, whole_number(entry.get("deal"), "deal", 1, LAST_DEAL))
        attempt.id = identifier(entry.get("id"))
        for step in steps:
            attempt.history.play(parse_moves(step))
        attempt.history.seek(whole_number(entry.get("cursor"), "cursor", 0, len(steps)))
        attempt.started = whole_number(entry.get("started"), "started", 0, LAST_SECOND)
        attempt.clock = Clock(system.monotonic, count(entry.get("ms"), "ms"))
        attempt.undos = count(entry.get("undos"), "undos")
        attempt.hints = count(entry.get("hints"), "hints")
        attempt.peeks = count(entry.get("peeks"), "peeks")
        attempt.kind = one_of(entry.get("kind"), "kind", DEAL_KINDS)
        attempt.player = one_of(entry.get("player"), "player", PLAYERS)
        attempt.coached = entry.get("coached") is True
        attempt.hinted_before = entry.get("hinted_before") is True
        attempt.won = entry.get("won") is True
        return attempt
