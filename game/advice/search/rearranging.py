"""What the engines for Acme and its relatives ask about a table."""

from collections import deque
from collections.abc import Iterator

from game.cards import Card, suit
from game.rules import Rules
from game.rules.safety import is_needed
from game.table import DRAW, TO_FOUNDATION, Move, Position, height


def fits_foundation(position: Position, card: Card) -> bool:
    return len(position.foundations[suit(card)]) == height(position, card)


def taking_back_helps(rules: Rules) -> bool:
    """In suit, a card that is taken back could hold only the card that it lay on."""
    return bool(rules.spec.take_back and not rules.spec.in_suit)


def column_moves(rules: Rules, position: Position, card: Card) -> list[Move]:
    return [Move(card, column) for column in rules.columns_for(position, card)]


def plays(rules: Rules, position: Position, card: Card) -> list[Move]:
    """Where a card could go if it were free, the foundation first."""
    home = [Move(card, TO_FOUNDATION)] if fits_foundation(position, card) else []
    return home + column_moves(rules, position, card)


def moves_up(rules: Rules, position: Position) -> list[Move]:
    """The moves from a column to a foundation."""
    tops = [pile[-1] for pile in position.columns if pile]
    return [Move(card, TO_FOUNDATION) for card in tops if rules.home_for(position, card)]


def waste_tops(rules: Rules, position: Position) -> Iterator[Card]:
    """Every card that turning alone can bring to the top of the waste."""
    last_pass = position.pass_number + 1  # Any later pass repeats this one.
    while position.pass_number <= last_pass:
        yield from position.waste[-1:]
        if not rules.can_draw(position):
            return
        position = rules.apply(position, DRAW)


def rearrangements(rules: Rules, position: Position) -> Iterator[tuple[list[Move], Position]]:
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
        for move in _shifts(rules, layout):
            after = rules.apply(layout, move)
            if after.columns not in met and not rules.is_lone(layout, move):
                met.add(after.columns)
                queue.append(([*line, move], after))


def _shifts(rules: Rules, position: Position) -> list[Move]:
    """The moves between columns; and to and from the foundations, where taking back helps."""
    moves = []
    for pile in position.columns:
        for card in pile if rules.spec.runs_move else pile[-1:]:
            moves += column_moves(rules, position, card)
    if taking_back_helps(rules):
        moves += moves_up(rules, position)
        for pile in position.foundations:
            if pile and is_needed(rules, position, pile[-1]):
                moves += column_moves(rules, position, pile[-1])
    return moves
