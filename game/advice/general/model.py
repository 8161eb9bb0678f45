"""A game's steps, as the solver and Hint search them. Tests hold it to the rules."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial

from game.advice.general.building import Building, Gaps
from game.advice.general.clearing import Clearing
from game.advice.general.cost import Cost
from game.advice.general.state import FACE_DOWN, UNKNOWN, Child, Memo, State, state_of
from game.advice.general.talon import Talon
from game.cards import ACE, DECK, rank
from game.rules import Rules
from game.table import Position, height

_ACES = bytes(card + down for card in DECK for down in (0, FACE_DOWN) if rank(card) == ACE)
_LONGEST_TALON = 105


class Model:
    def __init__(self, rules: Rules, base: int, gaps: Gaps) -> None:
        self.rules, self.base = rules, base
        self.talon, self.cost = Talon(rules), Cost(rules, base)
        empty = Position(rules.shape, (), (), 1, base)
        self.heights = [height(empty, card) for card in DECK]
        self.builds = partial(rules.builds, empty)
        self._building = Building(rules, base, self.talon, gaps)
        self._clearing = None if rules.foundations else Clearing(rules, self.talon)
        takes_cards = rules.tableau.build or rules.tableau.gap != "nothing"
        self._builds = bool(rules.foundations or rules.cells or takes_cards)
        self._all_columns = range(len(rules.columns))
        self._covers = [[int(name) - 1 for name in names] for names in rules.covers.values()]
        self._open_places = Memo(self._places_open)
        self._passes_every_stop = rules.turn == 1 and not rules.waste_takes

    def state_of(self, position: Position) -> State:
        columns, cells, homes, talon, drawn, passes, reserve = state_of(self.rules, position)
        return columns, cells, homes, talon, self.talon.settled(talon, drawn), passes, reserve

    def safe_step(self, state: State) -> Child | None:
        """One that scores and cannot hurt, as `rules.safe_move` finds."""
        if self.rules.foundations:
            return self._building.safe_step(state, self.open_columns(state))
        if self._clearing and self.rules.discards:
            return self._clearing.safe_step(state, self.open_columns(state))
        return None

    def children(self, state: State) -> list[Child]:
        """All that is worth doing without turning an unknown card of the stock."""
        safe = self.safe_step(state)
        return [safe] if safe else self.steps(state)

    def steps(self, state: State) -> list[Child]:
        """The same, but a safe step does not rule out the others."""
        open_columns = self.open_columns(state)
        found = self._clearing.steps(state, open_columns) if self._clearing else []
        if self._builds:
            found += self._building.steps(state, open_columns)
        if self.rules.deals_on_columns and UNKNOWN not in state[3] and self.can_draw(state):
            found.append(self._building.dealt(state))
        return found

    def open_columns(self, state: State) -> Sequence[int]:
        if not self._covers:
            return self._all_columns
        return self._open_places[bytes(map(len, state[0]))]

    def _places_open(self, filled: bytes) -> list[int]:
        return [
            place
            for place, above in enumerate(self._covers)
            if filled[place] and not any(map(filled.__getitem__, above))
        ]

    def can_draw(self, state: State) -> bool:
        stock, columns = self.rules.table.stock, state[0]
        if not (stock and state[3]):
            return False
        if stock.waits_for == "no gap":
            return all(columns) or sum(map(len, columns)) < len(columns)
        return not (stock.waits_for == "discards" and self.rules.discards and self.safe_step(state))

    def shows_a_card(self, state: State) -> bool:
        """Whether an unknown card has come into play."""
        columns, _, _, talon, drawn, _, reserve = state
        if self._covers:  # Elsewhere, a covered card is marked as face down.
            columns = tuple([columns[index] for index in self.open_columns(state)])
        if UNKNOWN in b"".join(columns) + reserve[-1:]:
            return True
        offsets = self.talon.offsets if UNKNOWN in talon else ()
        return any(UNKNOWN in talon[drawn - back :][:1] for _, back in offsets if drawn >= back)

    def key(self, state: State) -> tuple[Hashable, int]:
        """What tells it from other states, and how late it is. Earlier is never worse."""
        columns, cells, homes, talon, drawn, passes, reserve = state
        is_order_fixed = self._covers or (self.rules.deals_on_columns and talon)
        cards = b"\xff".join(
            [*(columns if is_order_fixed else sorted(columns)), cells, talon, reserve]
        )
        if self._passes_every_stop:
            return (cards, homes), passes * _LONGEST_TALON + drawn
        return (cards, homes, drawn), passes

    def left(self, state: State) -> int:
        columns, cells, homes, talon, _, _, reserve = state
        if homes:
            return len(self.rules.shape.pack) - sum(homes)
        if self.rules.discards == "lower of a suit":
            return len(b"".join([*columns, cells, talon, reserve]).translate(None, _ACES))
        return sum(map(len, columns))

    def work_left(self, state: State) -> tuple[int, ...]:
        """It falls with each step that gains something for good, so it cannot fall for ever."""
        columns, cells, _, talon, _, _, reserve = state
        out_of_order = sum(map(self.cost.out_of_order.__getitem__, columns))
        spare = len(reserve) + (0 if self.rules.waste_takes else len(talon))
        if self._clearing:
            return spare, sum(map(len, columns)) + len(cells), out_of_order
        return spare, out_of_order, self.left(state)


@lru_cache(3)
def model_of(rules: Rules, base: int, gaps: Gaps) -> Model:
    return Model(rules, base, gaps)
