"""The stock and the waste. Turning is part of the step that plays the card which it brings up."""

from itertools import takewhile
from typing import TypeAlias

from game.advice.general.state import UNKNOWN, Memo, State, Turned
from game.rules import Rules

Stop: TypeAlias = tuple[int, int, Turned]
"""Cards in the waste, times turned over, and the same as a step gives it."""


class Talon:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self._shows_stock = "stock" in rules.sources
        offsets = {"waste": 1, "stock": 0}
        self.offsets = [(pile, offsets[pile]) for pile in offsets if pile in rules.sources]
        """Each pile whose top card is in play, and how far before the stock's first that lies."""
        self._stops = Memo(self._all_stops)

    def stops(self, state: State) -> list[Stop]:
        """Wherever turning can stop without showing an unknown card. The first is where it is."""
        _, _, _, talon, drawn, passes, _ = state
        stops = self._stops[len(talon), drawn, passes]
        if UNKNOWN not in talon:
            return stops
        return list(takewhile(lambda stop: not self._shows_unknown(talon, stop[0]), stops))

    def has_more_to_show(self, state: State) -> bool:
        _, _, _, talon, drawn, passes, _ = state
        if UNKNOWN not in talon:
            return False
        stops = self._stops[len(talon), drawn, passes]
        return not stops or any(self._shows_unknown(talon, end) for end, _, _ in stops)

    def _shows_unknown(self, talon: bytes, drawn: int) -> bool:
        return UNKNOWN in talon[max(0, drawn - self._rules.waste_shown) : drawn + self._shows_stock]

    def _all_stops(self, key: tuple[int, int, int]) -> list[Stop]:
        """A later pass than the next offers nothing that the next does not."""
        size, drawn, passes = key
        if not self._rules.table.waste:
            return []
        ends = [(end, passes) for end in self._ends(drawn, size)]
        if self._rules.passes != passes + 1:
            later = passes + bool(self._rules.passes)
            ends += [(end, later) for end in self._ends(0, size) if (end, passes) not in ends]
        return [(end, used, (size - end, used)) for end, used in ends]

    def _ends(self, drawn: int, size: int) -> list[int]:
        return [*range(drawn, size, self._rules.turn), size]

    def settled(self, talon: bytes, drawn: int) -> int:
        """With no limit on passes, a stop that comes round again is as good as the start."""
        if self._rules.passes or (drawn % self._rules.turn and drawn < len(talon)):
            return drawn
        ends = self._ends(0, len(talon)) if UNKNOWN in talon else ()
        return drawn if any(self._shows_unknown(talon, end) for end in ends) else 0
