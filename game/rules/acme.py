"""The Acme family: a reserve, four columns, four foundations, a stock and a waste."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, pairwise

from game.cards import ACE, CODES, DECK, Card, card_of, is_red, name, rank, suit
from game.errors import InputError
from game.notation import refuse_repeats
from game.rules.acme_dead_end import why_dead_end
from game.rules.acme_refusals import why_not_draw, why_not_there, why_stuck
from game.rules.acme_setup import part_names, with_parts
from game.rules.base import Listing, Rules
from game.rules.foundations import fits_foundation, height
from game.rules.rule_text import acme_lines
from game.rules.specs import AcmeSpec
from game.table import (
    COLUMNS,
    DRAW,
    FOUNDATIONS,
    TO_FOUNDATION,
    Move,
    Position,
    View,
    with_pile,
)

RESERVE_SIZE = 13


class Acme(Rules):
    family = "acme"
    spec: AcmeSpec
    piles = ("stock", "waste", "reserve", *COLUMNS, *FOUNDATIONS)
    opening_tip = "Build the foundations up in suit. Tap or drag a card, or turn the stock"

    def __init__(self, listing: Listing, spec: AcmeSpec) -> None:
        super().__init__(listing, spec)
        self.waste_shown = min(spec.turn, 3)
        self.position_parts = part_names(spec)
        self.taking_back_helps = spec.take_back and not spec.in_suit
        """In suit, a card that is taken back could hold only the card that it lay on."""

    def set_up(self, position: Position, parts: dict[str, str]) -> Position:
        position = with_parts(self.spec, position, parts)
        refuse_repeats(cards := position.cards())
        for column in position.columns:
            for under, over in pairwise(column):
                if not self.builds(position, over, under):
                    raise InputError(f"In {self.name}, {CODES[over]} cannot lie on {CODES[under]}.")
        if self.spec.refills and position.reserve and not all(position.columns):
            raise InputError(f"In {self.name}, no column is empty while the reserve lasts.")
        return position._replace(left_out=tuple(card for card in DECK if card not in cards))

    def deal(self, deck: Sequence[Card]) -> Position:
        if self.spec.aces_start:
            starters = [card for card in DECK if rank(card) == ACE]
        else:
            starters = [deck[RESERVE_SIZE]]
        rest = tuple(card for card in deck if card not in starters)
        return Position(
            reserve=rest[:RESERVE_SIZE],
            columns=tuple((card,) for card in rest[RESERVE_SIZE : RESERVE_SIZE + 4]),
            stock=rest[RESERVE_SIZE + 4 :][::-1],
            foundations=tuple(tuple(c for c in starters if suit(c) == s) for s in range(4)),
            base=rank(starters[0]),
        )

    def legal_moves(self, position: Position) -> list[Move]:
        if self.is_won(position):
            return []
        moves = []
        for pile in (position.reserve, position.waste, *position.columns):
            if pile:
                moves += self.plays(position, pile[-1])
        for card in self._other_movers(position):
            moves += self.column_moves(position, card)
        return moves + ([DRAW] if self.can_draw(position) else [])

    def _other_movers(self, position: Position) -> Iterator[Card]:
        if self.spec.runs_move:
            for pile in position.columns:
                yield from pile[:-1]
        if self.spec.take_back:
            yield from (pile[-1] for pile in position.foundations if len(pile) > 1)

    def plays(self, position: Position, card: Card) -> list[Move]:
        """Where a card could go if it were free, the foundation first."""
        home = [Move(card, TO_FOUNDATION)] if fits_foundation(position, card) else []
        return home + self.column_moves(position, card)

    def column_moves(self, position: Position, card: Card) -> list[Move]:
        return [
            Move(card, column)
            for column, pile in zip(COLUMNS, position.columns, strict=True)
            if not pile or self.builds(position, card, pile[-1])
        ]

    def builds(self, position: Position, card: Card, onto: Card) -> bool:
        if height(position, onto) != height(position, card) + 1:
            return False
        return suit(card) == suit(onto) if self.spec.in_suit else is_red(card) != is_red(onto)

    def can_draw(self, position: Position) -> bool:
        return bool(position.stock or (position.waste and position.pass_number != self.spec.passes))

    def apply(self, position: Position, move: Move) -> Position:
        after = self._moved(position, move)
        return self.with_tops_turned_up(after) if after.face_down else after

    def _moved(self, position: Position, move: Move) -> Position:
        if move == DRAW:
            return self._draw(position)
        columns, stock, _, waste, reserve, foundations, *unchanged = position
        card, home = move.card, suit(move.card)
        run: tuple[Card, ...] = (card,)
        if waste[-1:] == run:
            waste = waste[:-1]
        elif reserve[-1:] == run:
            reserve = reserve[:-1]
        elif foundations[home][-1:] == run:
            foundations = with_pile(foundations, home, foundations[home][:-1])
        else:
            source = next(i for i, pile in enumerate(columns) if card in pile)
            cut = columns[source].index(card)
            rest, run = columns[source][:cut], columns[source][cut:]
            if not rest and self.spec.refills:
                rest, reserve = reserve[-1:], reserve[:-1]
            columns = with_pile(columns, source, rest)
        if move.to == TO_FOUNDATION:
            foundations = with_pile(foundations, home, foundations[home] + run)
        else:
            target = COLUMNS.index(move.to)
            columns = with_pile(columns, target, columns[target] + run)
        return Position._make((columns, stock, (), waste, reserve, foundations, *unchanged))

    def _draw(self, position: Position) -> Position:
        stock, waste, turn = position.stock, position.waste, self.spec.turn
        if stock:
            return position._replace(stock=stock[:-turn], waste=waste + stock[-turn:][::-1])
        return position._replace(stock=waste[::-1], waste=(), pass_number=position.pass_number + 1)

    def cards_left(self, position: Position) -> int:
        return 52 - sum(map(len, position.foundations))

    def lacks_a_card(self, position: Position) -> bool:
        return bool(position.left_out)

    def is_dead_end(self, position: Position) -> bool:
        if position.stock and position.pass_number == 1:
            return False
        if position.face_down and self._can_turn_up_more(position):
            return False
        # Turning the stock and rearranging the columns do not affect each other.
        waiting = {*position.reserve[-1:], *self.waste_tops(position)}
        if not waiting and not any(fits_foundation(position, c) for c in chain(*position.columns)):
            return True
        left = self.cards_left(position)
        for _, layout in self.rearrangements(position):
            if len(layout.reserve) < len(position.reserve):
                return False
            # Putting up a card gains nothing while another is still taken back.
            if self.moves_up(layout) and self.cards_left(layout) <= left:
                return False
            if any(self.plays(layout, card) for card in waiting):
                return False
        return True

    def _can_turn_up_more(self, position: Position) -> bool:
        is_last_pass = position.pass_number == self.spec.passes
        return not is_last_pass or any(card in position.face_down for card in position.stock)

    def why_dead_end(self, position: Position) -> str:
        return why_dead_end(self.spec, position, can_draw=self.can_draw(position))

    def moves_up(self, position: Position) -> list[Move]:
        """The moves from a column to a foundation."""
        tops = [pile[-1] for pile in position.columns if pile]
        return [Move(card, TO_FOUNDATION) for card in tops if fits_foundation(position, card)]

    def waste_tops(self, position: Position) -> Iterator[Card]:
        """Every card that turning alone can bring to the top of the waste."""
        last_pass = position.pass_number + 1  # Any later pass repeats this one.
        while position.pass_number <= last_pass:
            yield from position.waste[-1:]
            if not self.can_draw(position):
                return
            position = self._draw(position)

    def rearrangements(self, position: Position) -> Iterator[tuple[list[Move], Position]]:
        """Every layout that the cards on the table can reach, nearest first, with the moves.

        A line ends at a refill, which uncovers an unseen card.
        """
        queue: deque[tuple[list[Move], Position]] = deque([([], position)])
        met = {position.columns}
        while queue:
            line, layout = queue.popleft()
            yield line, layout
            if len(layout.reserve) < len(position.reserve):
                continue
            for move in self._shifts(layout):
                after = self.apply(layout, move)
                if after.columns not in met and not layout.is_lone(move):
                    met.add(after.columns)
                    queue.append(([*line, move], after))

    def _shifts(self, position: Position) -> list[Move]:
        """The moves between columns; and to and from the foundations, where taking back helps."""
        moves = []
        for pile in position.columns:
            for card in pile if self.spec.runs_move else pile[-1:]:
                moves += self.column_moves(position, card)
        if self.taking_back_helps:
            moves += self.moves_up(position)
            for pile in position.foundations:
                if pile and self._is_needed(position, pile[-1]):
                    moves += self.column_moves(position, pile[-1])
        return moves

    def safe_move(self, view: View) -> Move | None:
        # If the stock turns several cards, taking one changes which ones later passes show.
        waste = view.waste if self.spec.turn == 1 else ()
        for pile in (view.reserve, *view.columns, waste):
            if pile and fits_foundation(view, pile[-1]) and not self._is_needed(view, pile[-1]):
                return Move(pile[-1], TO_FOUNDATION)
        return None

    def _is_needed(self, position: Position, card: Card) -> bool:
        """Whether another card may yet have to be built on this one."""
        own = height(position, card)
        # A card of the base rank needs no column: it can always go to its foundation.
        if self.spec.in_suit or own <= 1:
            return False
        for other, pile in enumerate(position.foundations):
            if is_red(card_of(ACE, other)) != is_red(card):
                if len(pile) < own:
                    return True
            elif self.spec.take_back and len(pile) < own - 1:
                return True  # A card may come back on to this one, to hold that suit's card.
        return False

    def why_stuck(self, position: Position, card: Card) -> str | None:
        return why_stuck(self.spec, position, card)

    def why_idle(self, position: Position, card: Card) -> str:
        return f"The {name(card)} has nowhere to go"

    def _why_not_draw(self, position: Position) -> str:
        return why_not_draw(self.spec, position)

    def _why_not_there(self, position: Position, move: Move) -> str:
        return why_not_there(self.spec, position, move)

    def search_key(self, position: Position) -> Hashable:
        # No rule tells the columns apart, and the foundations hold whatever is not here.
        return (
            tuple(sorted(position.columns)),
            len(position.reserve),
            position.stock,
            position.waste,
        )

    def passes_used(self, position: Position) -> int:
        return position.pass_number - 1 if self.spec.passes else 0

    def rule_lines(self) -> list[str]:
        return acme_lines(self.spec)

    def _describe_draw(self, position: Position) -> str:
        return "Turn the stock" if position.stock else "Turn the waste over"

    def pass_label(self, position: Position) -> str:
        return f"Pass {position.pass_number}" + (f"/{self.spec.passes}" if self.spec.passes else "")
