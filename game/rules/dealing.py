"""Laying out a table. static/js/cards/dealing.js deals in the same order."""

from collections.abc import Sequence
from itertools import islice

from game.cards import ACE, CODES, Card, pack_of, rank
from game.rules.piles import Places, Table
from game.table import Position, Shape, shape_of


def shape_for(table: Table) -> Shape:
    return shape_of(table.pile_names(), pack_of(table.suits))


def laid_out(table: Table, deck: Sequence[Card]) -> Position:
    """From cards in drawing order. No card that the rules turn up has been turned up yet."""
    shape, columns = shape_for(table), table.as_columns()
    piles: dict[str, list[Card]] = {name: [] for name in shape.names}
    start = table.foundations.start if table.foundations else "empty"
    starters = [card for card in deck if rank(card) == ACE and start == "aces"]
    rest = (card for card in deck if not (rank(card) == ACE and start == "aces"))

    def give(pile: str, count: int) -> None:
        if count:
            piles[pile] += islice(rest, count)

    give("reserve", table.reserve.cards if table.reserve else 0)
    starters += islice(rest, 1 if start == "dealt card" else 0)
    for card in starters:
        home = f"f{CODES[card][1]}"
        next(pile for name, pile in piles.items() if name[:2] == home and not pile).append(card)
    for heights in (columns.cards, columns.more_cards):
        for row in range(max(heights, default=0)):
            for number, cards in enumerate(heights, 1):
                give(str(number), int(row < cards))
    for number in range(table.cells.cards if table.cells else 0):
        give(f"c{number + 1}", 1)
    give("waste", table.waste.cards if table.waste else 0)
    if table.stock:
        piles["stock"] = list(rest)[::-1]

    stacks = tuple(map(tuple, piles.values()))
    base = rank(starters[0]) if starters else ACE
    position = Position(shape, stacks, (0,) * len(stacks), base=base)
    hidden = list(always_hidden(table, position))
    if columns.face_up is not None:
        hidden[shape.columns] = [2 ** max(0, n - columns.face_up) - 1 for n in columns.cards]
    return position._replace(hidden=tuple(hidden))


def always_hidden(table: Table, position: Position) -> tuple[int, ...]:
    """What a position hides without saying so: the reserve, a new stock, and face-down places."""
    closed = {"reserve", "stock"} if position.pass_number == 1 else {"reserve"}
    if isinstance(table.columns, Places) and table.columns.face_down:
        closed.update(position.shape.names[position.shape.columns])
    piles = position.piles().items()
    return tuple(2 ** len(pile) - 1 if name in closed else 0 for name, pile in piles)
