"""The steps that move cards to columns, cells and foundations."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from game.advice.general.state import (
    DRAWING,
    UNKNOWN,
    Child,
    Columns,
    Homes,
    Memo,
    State,
    Turned,
    turned_up,
)
from game.advice.general.talon import Talon
from game.cards import DECK, SUIT_LETTERS, Card, card_of
from game.rules import Rules
from game.rules.safety import is_needed
from game.table import TO_CELL, TO_FOUNDATION, Position

Gaps: TypeAlias = Literal["every move", "no lone move", "first gap"]
"""Which moves to gaps are tried while a stock is still to be dealt on the columns."""
Run: TypeAlias = tuple[Card, bytes, bytes, bool]
"""Its lowest card, all its cards, what it leaves, and whether it is built on what it leaves."""
Ways: TypeAlias = tuple[dict[Card, Homes], set[Card], list[tuple[Card, Homes]]]
"""The cards that can go up, those of them that are safe, and those that are worth taking back."""
Targets: TypeAlias = dict[Card, list[int]]
"""For each card, the columns that would take it."""

_EVERY_CARD = set(DECK)
_WHOLE_SUITS = {bytes(range(13 * suit + 12, 13 * suit - 1, -1)): suit for suit in range(4)}


class Building:
    def __init__(self, rules: Rules, base: int, talon: Talon, gaps: Gaps) -> None:
        self._rules, self._talon, self._gaps = rules, talon, gaps
        self._empty = Position(
            rules.shape, ((),) * len(rules.piles), (0,) * len(rules.piles), 1, base
        )
        self._taken_by = [
            [card for card in DECK if rules.builds(self._empty, card, top)] for top in DECK
        ] + [[]]
        self._fill_gaps = {card for card in DECK if rules.fills_gap(self._empty, card)}
        self._takes_suits = bool(rules.table.foundations and rules.table.foundations.whole_suits)
        self._is_by_cells = rules.tableau.move == "runs by cells"
        self._splits_only_to_score = (
            rules.tableau.move == "runs"
            and rules.tableau.build in ("alternating colours", "in suit")
            and not (rules.has_twins or rules.cells or rules.deals_on_columns or self._takes_suits)
            and bool(rules.foundations)
        )
        self._keeps_suits_whole = self._takes_suits and gaps == "first gap"
        self._runs = Memo(self._runs_of)
        self._ways = Memo(self._ways_of)

    def _runs_of(self, column: bytes) -> list[Run]:
        runs = []
        for depth in reversed(range(len(column))):
            card, on_it = column[depth], column[depth + 1 : depth + 2]
            if card >= UNKNOWN or (on_it and not self._rules.carries(self._empty, card, on_it[0])):
                break
            is_built = depth > 0 and self._rules.builds(self._empty, card, column[depth - 1])
            runs.append((card, column[depth:], turned_up(column[:depth]), is_built))
        return runs

    def _ways_of(self, homes: Homes) -> Ways:
        rules, ready, back = self._rules, {}, []
        piles = {
            name: tuple(
                card_of(self._empty.base + n, SUIT_LETTERS.index(name[1])) for n in range(size)
            )
            for name, size in zip(rules.foundations, homes, strict=True)
        }
        position = self._empty.with_piles(**piles)
        for index, (name, pile) in enumerate(piles.items()):
            card = card_of(position.base + len(pile), SUIT_LETTERS.index(name[1]))
            if rules.home_for(position, card) == name:
                ready[card] = _changed(homes, index, 1)
            if rules.lifted(position, name) and is_needed(rules, position, pile[-1]):
                back.append((pile[-1], _changed(homes, index, -1)))
        return ready, {card for card in ready if not is_needed(rules, position, card)}, back

    def safe_step(self, state: State, open_columns: Sequence[int]) -> Child | None:
        """As `rules.safe_move`."""
        columns, cells, homes, talon, drawn, passes, reserve = state
        ready, safe, _ = self._ways[homes]
        stock = self._rules.table.stock
        if not safe or (talon and stock and stock.waits_for == "no gap"):
            return None
        for index in open_columns:
            if (column := columns[index]) and (card := column[-1]) in safe:
                rest, left = self._leaving(columns, index, turned_up(column[:-1]), reserve)
                step = None, self._rules.columns[index], card, TO_FOUNDATION
                return step, (tuple(rest), cells, ready[card], talon, drawn, passes, left)
        is_all_in_reach = self._rules.turn == 1 and not self._rules.passes
        for turned, source, card, after in self._spare_cards(state, safe):
            if turned is None or is_all_in_reach:
                return (turned, source, card, TO_FOUNDATION), (*after[:2], ready[card], *after[3:])
        return None

    def steps(self, state: State, open_columns: Sequence[int]) -> list[Child]:
        is_deal_to_come = bool(self._rules.deals_on_columns and state[3])
        targets = self._targets(state[0], is_deal_to_come and self._gaps != "first gap")
        moves_lone = is_deal_to_come and self._gaps == "every move"
        from_columns = self._from_columns(state, open_columns, targets, moves_lone)
        return from_columns + self._from_elsewhere(state, targets)

    def _targets(self, columns: Columns, every_gap: bool) -> Targets:
        targets: Targets = {}
        for index, column in enumerate(columns):
            for card in self._taken_by[column[-1]] if column else ():
                targets[card] = [*targets[card], index] if card in targets else [index]
        if b"" not in columns:
            return targets
        gaps = [index for index, column in enumerate(columns) if not column]
        gaps = gaps if every_gap else gaps[:1]
        return targets | {card: targets.get(card, []) + gaps for card in self._fill_gaps}

    def _from_columns(
        self, state: State, open_columns: Sequence[int], targets: Targets, moves_lone: bool
    ) -> list[Child]:
        columns, cells, homes, talon, drawn, passes, reserve = state
        names, ready = self._rules.columns, self._ways[homes][0]
        free_cells = len(self._rules.cells) - len(cells)
        found: list[Child] = []
        for source in open_columns:
            for card, run, under, is_built in self._runs[columns[source]]:
                is_single = len(run) == 1
                if not (card in targets or (is_single and (card in ready or free_cells))):
                    continue
                rest, left = self._leaving(columns, source, under, reserve)
                if is_single and card in ready:
                    after = tuple(rest), cells, ready[card], talon, drawn, passes, left
                    found.append(((None, names[source], card, TO_FOUNDATION), after))
                if is_single and free_cells:
                    held = bytes(sorted(cells + run))
                    after = tuple(rest), held, homes, talon, drawn, passes, left
                    found.append(((None, names[source], card, TO_CELL), after))
                if is_built and self._splits_only_to_score and under[-1] not in ready:
                    continue
                parts_a_suit = self._keeps_suits_whole and is_built and under[-1] == card + 1
                for target in targets.get(card, ()):
                    onto = columns[target]
                    if parts_a_suit and not self._is_worth_parting(
                        under, onto, is_single and talon
                    ):
                        continue
                    if target == source or not (onto or rest[source] or moves_lone):
                        continue
                    if self._is_by_cells and len(run) > self._longest(columns, free_cells, onto):
                        continue
                    rest[target], after_homes = self._joined(onto + run, homes)
                    after = tuple(rest), cells, after_homes, talon, drawn, passes, left
                    found.append(((None, names[source], card, names[target]), after))
                    rest[target] = onto
        return found

    def _is_worth_parting(self, under: bytes, onto: bytes, may_fill_gap: object) -> bool:
        """Only for a longer run in suit, or so that the stock may deal."""
        if not onto:
            return bool(may_fill_gap)
        return onto[-1] == under[-1] and len(self._runs[onto]) > len(self._runs[under])

    def _longest(self, columns: Columns, free_cells: int, onto: bytes) -> int:
        """As `rules.longest_run`."""
        gaps = columns.count(b"") - (not onto) if self._rules.tableau.gap == "any card" else 0
        return (1 + free_cells) << gaps

    def _from_elsewhere(self, state: State, targets: Targets) -> list[Child]:
        columns, cells, homes = state[:3]
        ready, _, back = self._ways[homes]
        has_free_cell = len(cells) < len(self._rules.cells)
        spares = self._spare_cards(state, _EVERY_CARD if has_free_cell else {*targets, *ready})
        for card, lower in back:
            spares.append((None, "foundation", card, (columns, cells, lower, *state[3:])))
        found: list[Child] = []
        for turned, pile, card, without in spares:
            if card in ready and pile != "foundation":
                after = (*without[:2], ready[card], *without[3:])
                found.append(((turned, pile, card, TO_FOUNDATION), after))
            if has_free_cell and pile not in ("cell", "foundation"):
                after = (columns, bytes(sorted([*cells, card])), *without[2:])
                found.append(((turned, pile, card, TO_CELL), after))
            for target in targets.get(card, ()):
                rest = list(columns)
                rest[target], raised = self._joined(columns[target] + bytes([card]), without[2])
                after = (tuple(rest), without[1], raised, *without[3:])
                found.append(((turned, pile, card, self._rules.columns[target]), after))
        return found

    def _leaving(
        self, columns: Columns, source: int, under: bytes, reserve: bytes
    ) -> tuple[list[bytes], bytes]:
        """The columns and the reserve, once only `under` is left of a column."""
        rest = list(columns)
        if not under and self._rules.tableau.refill:
            under, reserve = reserve[-1:], reserve[:-1]
        rest[source] = under
        return rest, reserve

    def _joined(self, column: bytes, homes: Homes) -> tuple[bytes, Homes]:
        """Without any whole suit that it ends in."""
        if not self._takes_suits or column[-13:] not in _WHOLE_SUITS:
            return column, homes
        letter = SUIT_LETTERS[_WHOLE_SUITS[column[-13:]]]
        names = self._rules.foundations
        home = next(n for n, name in enumerate(names) if name[1] == letter and not homes[n])
        return turned_up(column[:-13]), _changed(homes, home, 13)

    def _spare_cards(
        self, state: State, wanted: set[Card]
    ) -> list[tuple[Turned | None, str, Card, State]]:
        """Each of these cards that is in play outside the columns, and the state without it."""
        columns, cells, homes, talon, _, _, reserve = state
        found: list[tuple[Turned | None, str, Card, State]] = []
        if reserve and reserve[-1] in wanted:
            found.append((None, "reserve", reserve[-1], (*state[:6], reserve[:-1])))
        for index, card in enumerate(cells):
            if card in wanted:
                found.append(
                    (None, "cell", card, (columns, cells[:index] + cells[index + 1 :], *state[2:]))
                )
        for pile, offset in self._talon.offsets if not wanted.isdisjoint(talon) else ():
            for end, used, turned in self._talon.stops(state):
                if 0 <= (at := end - offset) < len(talon) and talon[at] in wanted:
                    rest = talon[:at] + talon[at + 1 :]
                    after = (
                        columns,
                        cells,
                        homes,
                        rest,
                        self._talon.settled(rest, at),
                        used,
                        reserve,
                    )
                    found.append((turned, pile, talon[at], after))
        return found

    def dealt(self, state: State) -> Child:
        """After a card from the stock on each column."""
        columns, cells, homes, talon = state[:4]
        rest = []
        for index, column in enumerate(columns):
            column, homes = self._joined(column + talon[index : index + 1], homes)
            rest.append(column)
        return DRAWING, (tuple(rest), cells, homes, talon[len(columns) :], *state[4:])


def _changed(homes: Homes, index: int, by: int) -> Homes:
    return (*homes[:index], homes[index] + by, *homes[index + 1 :])
