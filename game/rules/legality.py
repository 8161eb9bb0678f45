"""Which cards of a table can be picked up, and where they can go."""

from collections.abc import Callable, Iterable
from functools import cache

from game.cards import ACE, CODES, DECK, SUIT_LETTERS, UNSEEN, Card, is_red, rank, suit
from game.rules.dealing import shape_for
from game.rules.piles import Places, Table
from game.table import (
    DRAW,
    TO_CELL,
    TO_DISCARD,
    TO_FOUNDATION,
    Move,
    Position,
    Slot,
    height,
    kind_of,
    source_mark,
)

_SUITS_MATCH: dict[str | None, Callable[[Card, Card], bool]] = {
    None: lambda _card, _onto: False,
    "in suit": lambda card, onto: suit(card) == suit(onto),
    "in colour": lambda card, onto: is_red(card) == is_red(onto),
    "alternating colours": lambda card, onto: is_red(card) != is_red(onto),
    "any suit": lambda _card, _onto: True,
}


@cache
def _hosts(build: str | None, base: int) -> dict[Card, frozenset[Card]]:
    """For each card, those on which it builds."""
    found = {UNSEEN: frozenset[Card]()}
    for card in DECK:
        higher = DECK[rank(card) % 13 :: 13] if rank(card) % 13 + 1 != base else ()
        found[card] = frozenset(onto for onto in higher if _SUITS_MATCH[build](card, onto))
    return found


def strength(card: Card) -> int:
    """Rank with the Ace high."""
    return (card - 1) % 13


def beaten_by(position: Position, card: Card) -> Card | None:
    """A higher card of its suit on top of a column."""
    for pile in position.columns:
        if pile and suit(pile[-1]) == suit(card) and strength(pile[-1]) > strength(card):
            return pile[-1]
    return None


class Legality:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.shape = shape = shape_for(table)
        self.piles = shape.names
        self.columns = self.piles[shape.columns]
        self.cells = self.piles[shape.cells]
        self.foundations = self.piles[shape.foundations]
        self.tableau = table.as_columns()
        self.has_twins = len(set(table.suits)) < len(table.suits)
        self.discards = table.discard.takes if table.discard else None
        self.waste_takes = table.waste.takes if table.waste else None
        self.deals_on_columns = bool(table.stock and not table.waste)
        covers = table.columns.covers() if isinstance(table.columns, Places) else []
        self.covers = {
            str(place): [self.columns[index] for index in above]
            for place, above in enumerate(covers, 1)
        }
        """For each place, those that lie on it. Columns have no entry."""
        gives = {
            "reserve": table.reserve,
            "waste": table.waste and not self.waste_takes,
            "stock": table.stock and table.stock.face_up,
        }
        self.sources = (*(name for name in gives if gives[name]), *self.cells, *self.columns)
        """The piles whose top card is in play, foundations aside."""
        takes_singly = table.foundations and not table.foundations.whole_suits
        self._homes = [
            [name for name in self.foundations if name[1] == letter and takes_singly]
            for letter in SUIT_LETTERS
        ]

    # The score

    def cards_left(self, position: Position) -> int:
        """Zero is a win."""
        if self.foundations:
            return len(self.shape.pack) - sum(map(len, position.foundations))
        if self.discards == "lower of a suit":
            return 12 * len(self.table.suits) - len(position.pile("discard"))
        return sum(map(len, position.columns))

    def is_won(self, position: Position) -> bool:
        has_aces_to_come = self.discards == "lower of a suit" and position.stock
        return not has_aces_to_come and self.cards_left(position) == 0

    # Picking up

    def is_covered(self, position: Position, pile: str) -> bool:
        return any(map(position.pile, self.covers.get(pile, ())))

    def lifted(self, position: Position, name: str) -> range:
        """The depths at which a pile's cards can be picked up, each with those on it."""
        pile = position.pile(name)
        size = lowest = len(pile)
        if not pile or pile[-1] == UNSEEN or (self.covers and self.is_covered(position, name)):
            return range(0)
        if name in self.sources or self._gives_back(name, size):
            lowest -= 1
        if self.tableau.move != "one card" and name.isdecimal():
            face_down = position.hidden[self.shape.index[name]].bit_length()
            while lowest > face_down and self.carries(position, pile[lowest - 1], pile[lowest]):
                lowest -= 1
        return range(lowest, size)

    def _gives_back(self, name: str, size: int) -> bool:
        """A card that the deal put on a foundation stays there."""
        rule = self.table.foundations
        if not (rule and rule.take_back and name in self.foundations):
            return False
        return size > 1 or rule.start == "empty"

    def carries(self, position: Position, under: Card, over: Card) -> bool:
        """Whether a card of a column can be picked up with this one on it."""
        if self.tableau.move in ("one card", "any cards"):
            return self.tableau.move == "any cards" and under != UNSEEN
        build = "in suit" if self.tableau.move == "runs in suit" else self.tableau.build
        return under in _hosts(build, position.base)[over]

    def movers(self, position: Position) -> list[Slot]:
        """Every card that can be picked up: top cards, then runs, then the foundations'."""
        tops: list[Slot] = []
        runs: list[Slot] = []
        for name in self.sources:
            if depths := self.lifted(position, name):
                tops.append(Slot(name, depths[-1]))
                runs += [Slot(name, depth) for depth in depths[:-1]]
        if self.table.foundations and self.table.foundations.take_back:
            for name in self.foundations:
                runs += [Slot(name, depth) for depth in self.lifted(position, name)]
        return tops + runs

    # Putting down

    def hosts_of(self, position: Position, card: Card) -> frozenset[Card]:
        return _hosts(self.tableau.build, position.base)[card]

    def builds(self, position: Position, card: Card, onto: Card) -> bool:
        return onto in self.hosts_of(position, card)

    def home_for(self, position: Position, card: Card) -> str | None:
        """The foundation that takes this card now."""
        for name in self._homes[suit(card)] if card != UNSEEN else ():
            if len(position.pile(name)) == height(position, card):
                return name
        return None

    def fills_gap(self, position: Position, card: Card) -> bool:
        gap = self.tableau.gap
        if gap == "kings":
            return height(position, card) == 12
        return gap == "any card" or (gap == "aces" and rank(card) == ACE)

    def longest_run(self, position: Position, to: str) -> int:
        """As many cards as could go there one by one, by way of the free cells and the gaps."""
        gaps = position.columns.count(()) - position.is_gap(to)
        return (1 + position.cells.count(())) << (gaps if self.tableau.gap == "any card" else 0)

    def columns_for(self, position: Position, card: Card) -> list[str]:
        """Those that would take a card if it were free."""
        hosts, columns = self.hosts_of(position, card), position.columns
        fills_gap = () in columns and self.fills_gap(position, card)
        return [
            name
            for name, pile in zip(self.columns, columns, strict=True)
            if (pile[-1] in hosts if pile else fills_gap)
        ]

    def destinations(self, position: Position, slot: Slot) -> list[str]:
        """Each `to` of a card that can be picked up, the best for the score first."""
        source, depth = slot
        pile = position.pile(source)
        card, count = pile[depth], len(pile) - depth
        found = self.columns_for(position, card)
        if count > 1:
            is_limited = self.tableau.move == "runs by cells"
            found = [
                to for to in found if not is_limited or count <= self.longest_run(position, to)
            ]
            return [to for to in found if to != source]
        if source in self.foundations:
            return found
        if () in position.cells and source not in self.cells:
            found.append(TO_CELL)
        return self._ways_out(position, card) + found

    def _ways_out(self, position: Position, card: Card) -> list[str]:
        if self.foundations:
            return [TO_FOUNDATION] if self.home_for(position, card) else []
        if self.discards == "lower of a suit":
            return [] if beaten_by(position, card) is None else [TO_DISCARD]
        if self.table.discard:
            wanted = self.table.discard.total - rank(card)
            others = [position.card_at(slot) for slot in self._open_tops(position)]
            partners = [CODES[each] for each in others if rank(each) == wanted and each != card]
            return partners if wanted else [TO_DISCARD]
        top = position.waste[-1] if position.waste else UNSEEN
        steps = (1,) if self.waste_takes == "neighbours" else (1, 12)
        return [TO_DISCARD] if top != UNSEEN and abs(rank(card) - rank(top)) in steps else []

    def _open_tops(self, position: Position) -> list[Slot]:
        return [position.top_of(name) for name in self.sources if self.lifted(position, name)]

    def discardable(self, position: Position) -> list[Move]:
        """The top cards of columns that can go alone to the discard pile."""
        tops = [slot for slot in self._open_tops(position) if slot.pile in self.columns]
        cards = map(position.card_at, tops if self.discards else ())
        return [Move(c, TO_DISCARD) for c in cards if TO_DISCARD in self._ways_out(position, c)]

    def can_draw(self, position: Position) -> bool:
        stock = self.table.stock
        if not (stock and position.stock):
            return bool(stock and position.waste and position.pass_number != stock.passes)
        if stock.waits_for == "no gap":
            columns = position.columns
            return all(columns) or sum(map(len, columns)) < len(columns)
        return not (stock.waits_for == "discards" and self.discardable(position))

    # Moves

    def legal_moves(self, position: Position) -> list[Move]:
        """Every legal move: none once the game is won, but a dead end may have idle ones."""
        if self.is_won(position):
            return []
        moves = self.moves_from(position, self.movers(position))
        if self.discards:
            moves.sort(key=lambda move: move.to != TO_DISCARD)
        return moves + ([DRAW] if self.can_draw(position) else [])

    def moves_from(self, position: Position, slots: Iterable[Slot]) -> list[Move]:
        """A pair is listed once, by its higher card."""
        sources: dict[Move, list[str]] = {}
        for slot in slots:
            for to in self.destinations(position, slot):
                move = Move(position.card_at(slot), to)
                if self.discards == "pairs":
                    move = _higher_first(move)
                sources.setdefault(move, []).append(slot.pile)
        if not self.has_twins:
            return list(sources)
        moves = []
        for move, piles in sources.items():
            marks = dict.fromkeys(map(source_mark, piles))
            moves += [move._replace(source=mark) for mark in marks] if len(marks) > 1 else [move]
        return moves

    def able(self, position: Position, move: Move) -> list[Slot]:
        """The copies of its card that could make a move, whatever source it names."""
        is_free_cell = move.to in self.cells and not position.pile(move.to)
        to = TO_CELL if is_free_cell else move.to
        return [
            slot
            for slot in position.slots_of(move.card)
            if slot.depth in self.lifted(position, slot.pile)
            and to in self.destinations(position, slot)
        ]

    def legal(self, position: Position, move: Move) -> Move | None:
        """A move, however it was typed, as it is written out. None if it is not allowed."""
        if self.is_won(position):
            return None
        if move == DRAW:
            return move if self.can_draw(position) else None
        marks = {source_mark(slot.pile) for slot in self.able(position, move)}
        if move.source not in marks if move.source else len(marks) != 1:
            return None
        to = move.to
        if kind_of(to) == "cell" and to == self.cells[position.cells.index(())]:
            to = TO_CELL
        return _higher_first(Move(move.card, to, move.source if len(marks) > 1 else ""))

    def origin(self, position: Position, move: Move) -> Slot:
        """Where the card of a legal move lies."""
        if not self.has_twins:
            return position.slots_of(move.card)[0]
        able = reversed(self.able(position, move))
        return next(slot for slot in able if move.source in ("", source_mark(slot.pile)))

    def target(self, position: Position, move: Move) -> str:
        """The pile at which a move points, if any. For a pair, that is the other card's."""
        if move.to == TO_DISCARD:
            return "waste" if self.waste_takes else "discard"
        if move.to == TO_FOUNDATION:
            return self.home_for(position, move.card) or f"f{CODES[move.card][1]}"
        if move.to == TO_CELL and () in position.cells:
            return self.cells[position.cells.index(())]
        if move.to in CODES:
            return position.pile_of(CODES.index(move.to)) or ""
        return move.to

    def is_lone(self, position: Position, move: Move) -> bool:
        """Whether a legal move only carries a whole column to a gap."""
        if not position.is_gap(move.to):
            return False
        source, depth = self.origin(position, move)
        return depth == 0 and source.isdecimal()


def _higher_first(move: Move) -> Move:
    if move.to not in CODES:
        return move
    lower, higher = sorted([move.card, CODES.index(move.to)], key=lambda card: (rank(card), card))
    return Move(higher, CODES[lower])
