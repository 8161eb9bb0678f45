"""What a legal move does to a position."""

from collections.abc import Hashable, Iterable, Sequence
from functools import reduce

from game.cards import ACE, CODES, Card, rank, shuffled, shuffled_as_microsoft
from game.rules.dealing import laid_out
from game.rules.legality import Legality
from game.rules.piles import Table
from game.table import DRAW, Move, Pile, Position, Slot


class Mechanics(Legality):
    """It takes a view as well as a position. A card that turns up in a view stays UNSEEN."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.turn = table.stock.turn if table.stock else 0
        self.passes = table.stock.passes if table.stock else 1
        self.waste_shown = max(1, min(self.turn, 3))
        """How many cards of the waste are spread out to be seen."""
        shown = {"stock": int("stock" in self.sources), "waste": self.waste_shown}
        self._shown = [shown.get(name, 1) for name in self.piles]

    def start(self, deal: int) -> Position:
        shuffle = shuffled_as_microsoft if self.table.shuffle == "microsoft" else shuffled
        return self.deal(shuffle(deal, self.shape.pack))

    def deal(self, deck: Sequence[Card]) -> Position:
        """Lay out a deck that is in drawing order."""
        return self.turned_up(laid_out(self.table, deck))

    def apply(self, position: Position, move: Move) -> Position:
        """The position after a legal move."""
        if move != DRAW:
            return self.moved(position, self.origin(position, move), move.to)
        if not position.stock:
            return self.turned_up(self._turned_over(position))
        stacks = list(position.stacks)
        self._draw(stacks)
        return self._settled(position, stacks)

    def moved(self, position: Position, slot: Slot, to: str) -> Position:
        """The same for a card whose slot is known, and one of its destinations."""
        stacks, target = (
            list(position.stacks),
            self.target(position, Move(position.card_at(slot), to)),
        )
        if to in CODES:
            self._carry(stacks, position.top_of(target), "discard")
            target = "discard"
        self._carry(stacks, slot, target)
        return self._settled(position, stacks)

    def _settled(self, position: Position, stacks: list[Pile]) -> Position:
        if self.table.foundations and self.table.foundations.whole_suits:
            self._take_whole_suits(stacks, position.hidden)
        return self.turned_up(Position(self.shape, tuple(stacks), *position[2:]))

    def after(self, position: Position, moves: Iterable[Move]) -> Position:
        """The position after a line of legal moves."""
        return reduce(self.apply, moves, position)

    def turned_up(self, position: Position) -> Position:
        """With every card seen that lies in the open, or has left its pile."""
        if not any(position.hidden):
            return position
        hidden = list(position.hidden)
        for index, bits in enumerate(hidden):
            if bits and not (self.covers and self.is_covered(position, self.piles[index])):
                under = max(0, len(position.stacks[index]) - self._shown[index])
                hidden[index] = bits % (1 << under)
        return Position(self.shape, position.stacks, tuple(hidden), *position[3:])

    def _carry(self, stacks: list[Pile], slot: Slot, target: str) -> None:
        index = self.shape.index
        source = index[slot.pile]
        stacks[index[target]] += stacks[source][slot.depth :]
        stacks[source] = stacks[source][: slot.depth]
        if self.tableau.refill and slot.pile.isdecimal() and not stacks[source]:
            reserve = stacks[index["reserve"]]
            stacks[index["reserve"]], stacks[source] = reserve[:-1], reserve[-1:]

    def _draw(self, stacks: list[Pile]) -> None:
        index = self.shape.index
        for target in self.columns if self.deals_on_columns else ["waste"] * self.turn:
            stacks[index[target]] += stacks[index["stock"]][-1:]
            stacks[index["stock"]] = stacks[index["stock"]][:-1]

    def _turned_over(self, position: Position) -> Position:
        index, hidden, size = self.shape.index, list(position.hidden), len(position.waste)
        reversed_bits = int(f"{hidden[index['waste']]:0{size}b}"[::-1], 2)
        hidden[index["stock"]], hidden[index["waste"]] = reversed_bits, 0
        after = position.with_piles(stock=position.waste[::-1], waste=())
        return after._replace(hidden=tuple(hidden), pass_number=position.pass_number + 1)

    def _take_whole_suits(self, stacks: list[Pile], hidden: tuple[int, ...]) -> None:
        index = self.shape.index
        for column in map(index.__getitem__, self.columns):
            pile = stacks[column]
            if len(pile) - hidden[column].bit_length() < 13 or rank(pile[-1]) != ACE:
                continue
            if (whole := tuple(range(pile[-1], pile[-1] + 13))) == pile[:-14:-1]:
                homes = [index[name] for name in self.foundations if name[1] == CODES[whole[0]][1]]
                stacks[next(home for home in homes if not stacks[home])] = whole
                stacks[column] = pile[:-13]

    def search_key(self, position: Position) -> Hashable:
        """Equal for two positions of a game that have the same prospects, passes aside."""
        columns = position.columns
        if not (self.covers or (self.deals_on_columns and position.stock)):
            columns = tuple(sorted(columns))  # No rule tells them apart.
        cells = tuple(sorted(position.cells))
        return columns, cells, len(position.reserve), position.stock, position.waste

    def passes_used(self, position: Position) -> int:
        """How many of a limited number of passes are over. Fewer is never worse."""
        return position.pass_number - 1 if self.passes else 0
