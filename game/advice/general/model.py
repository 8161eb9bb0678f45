"""A game's steps, as the solver and Hint search them. Tests hold it to the rules."""

from collections.abc import Hashable, Sequence
from functools import lru_cache

from game.advice.general.building import Building, Gaps
from game.advice.general.clearing import Clearing
from game.advice.general.cost import Cost
from game.advice.general.state import FACE_DOWN, UNKNOWN, Child, State, state_of
from game.advice.general.talon import Talon
from game.cards import ACE, DECK, rank
from game.rules import Rules
from game.table import TO_DISCARD, Position

_ACES = bytes(card + down for card in DECK for down in (0, FACE_DOWN) if rank(card) == ACE)
_LONGEST_TALON = 105


class Model:
    def __init__(self, rules: Rules, base: int, gaps: Gaps) -> None:
        self.rules, self.talon, self.cost = rules, Talon(rules), Cost(rules, base)
        self._building = Building(rules, base, self.talon, gaps)
        self._clearing = None if rules.foundations else Clearing(rules, self.talon)
        takes_cards = rules.tableau.build or rules.tableau.gap != "nothing"
        self._builds = bool(rules.foundations or rules.cells or takes_cards)
        self._all_columns = range(len(rules.columns))
        self._covers = [[int(name) - 1 for name in names] for names in rules.covers.values()]
        self._passes_every_stop = rules.turn == 1 and not rules.waste_takes

    def state_of(self, position: Position) -> State:
        columns, cells, homes, talon, drawn, passes, reserve = state_of(self.rules, position)
        return columns, cells, homes, talon, self.talon.settled(talon, drawn), passes, reserve

    def safe_step(self, state: State) -> Child | None:
        """One that scores and cannot hurt, as `rules.safe_move` finds."""
        if self.rules.foundations:
            return self._building.safe_step(state, self._open_columns(state))
        if self._clearing and self.rules.discards:
            for step, after in self._clearing.of_the_table(state, self._open_columns(state)):
                if step[3] == TO_DISCARD and step[1].isdecimal():
                    return step, after
        return None

    def children(self, state: State) -> list[Child]:
        """All that is worth doing without turning an unknown card of the stock."""
        if safe := self.safe_step(state):
            return [safe]
        open_columns = self._open_columns(state)
        found = self._clearing.steps(state, open_columns) if self._clearing else []
        if self._builds:
            found += self._building.steps(state, open_columns)
        if self.rules.deals_on_columns and UNKNOWN not in state[3] and self.can_draw(state):
            found.append(self._building.dealt(state))
        return found

    def _open_columns(self, state: State) -> Sequence[int]:
        if not self._covers:
            return self._all_columns
        columns = state[0]
        return [
            place
            for place, above in enumerate(self._covers)
            if columns[place] and not any(map(columns.__getitem__, above))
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
        tops = [columns[index][-1:] for index in self._open_columns(state)]
        tops += [talon[drawn - offset :][:1] for _, offset in self.talon.offsets if drawn >= offset]
        return UNKNOWN in b"".join(tops) + reserve[-1:]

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
        spare = 0 if self.rules.waste_takes else len(talon)
        in_cells = len(cells) if self._clearing else 0
        on_table = sum(map(len, columns)) + in_cells if self._clearing else self.left(state)
        if self._clearing:
            return spare + len(reserve), on_table, out_of_order
        return spare + len(reserve), out_of_order, on_table


@lru_cache(3)
def model_of(rules: Rules, base: int, gaps: Gaps) -> Model:
    return Model(rules, base, gaps)
