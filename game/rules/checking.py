"""Whether a table makes a game. Its writer reads these messages, so they name the fields."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from game.cards import MOST_CARDS, SUIT_LETTERS
from game.errors import InputError
from game.rules.piles import Columns, Places, Table

MOST_COLUMNS = 13
MOST_PLACES = 52
MOST_CELLS = 8


def check_table(table: object) -> Table:
    if not isinstance(table, Table):
        raise InputError(f"The game’s function must return a Table, not {table!r:.40}.")
    _check_fields(table)
    for fault in _faults(table):
        raise InputError(fault)
    return table


_fields_of: Callable[[Any], dict[str, Any]] = cache(get_type_hints)


def _check_fields(part: Any) -> None:
    for field, kind in _fields_of(type(part)).items():
        value = getattr(part, field)
        if not _is_of(kind, value):
            name = f"{type(part).__name__}({field}=…)"
            wanted = 'letters such as "CDHS"' if field == "suits" else _wanted(kind)
            raise InputError(f"{name} must be {wanted}, not {_given(value)}")
        if hasattr(value, "_fields"):
            _check_fields(value)


def _given(value: object) -> str:
    if isinstance(value, type):
        return f"{value.__name__} without its brackets."
    if hasattr(value, "_fields"):
        kind = type(value).__name__
        return f"{kind}(…). Name each pile, as in {kind.lower()}={kind}(…)."
    return f"{value!r:.40}."


def _is_of(kind: Any, value: object) -> bool:
    origin, choices = get_origin(kind), get_args(kind)
    if origin is Literal:
        return value in choices
    if origin in (Union, UnionType):
        return any(_is_of(choice, value) for choice in choices)
    if origin is Sequence:
        return isinstance(value, list | tuple | range) and all(_is_of(int, n) for n in value)
    return type(value) is kind and not (isinstance(value, int) and value < 0)


def _wanted(kind: Any) -> str:
    if get_origin(kind) is Sequence:
        return "a list of whole numbers"
    if choices := get_args(kind):
        return " or ".join(map(repr if get_origin(kind) is Literal else _wanted, choices))
    plain = {int: "a whole number", bool: "True or False", str: "text", type(None): "None"}
    return plain.get(kind) or f"{kind.__name__}(…)"


def _faults(table: Table) -> Iterator[str]:
    yield from _faults_of_size(table)
    stock, waste, foundations, discard = table.stock, table.waste, table.foundations, table.discard
    columns = table.as_columns()
    if [foundations, discard, waste and waste.takes].count(None) != 2:
        yield "Cards need one place to go: Foundations, a Discard, or a Waste that takes them."
    if waste and not stock:
        yield "A Waste needs a Stock."
    if stock and not (stock.turn and stock.passes != 0):
        yield "A Stock’s turn and passes start at 1."
    if stock and not waste and (stock.turn > 1 or stock.passes != 1):
        yield "A Stock with no Waste deals on the columns, so it has no turn or passes."
    if stock and not waste and isinstance(table.columns, Places):
        yield "A Stock cannot deal on Places. Give it a Waste."
    if stock and waste and stock.waits_for:
        yield "Only a Stock that deals on the columns can wait for something."
    if columns.refill and not table.reserve:
        yield "Columns(refill=True) needs a Reserve."
    if columns.build is None and columns.move not in ("one card", "any cards"):
        yield f"Columns(move={columns.move!r}) needs a build."
    if foundations and foundations.whole_suits and foundations != ("empty", False, True):
        yield "Foundations(whole_suits=True) start empty, and give no card back."
    if discard and len(set(table.suits)) < len(table.suits):
        yield "A Discard needs a pack in which no suit is there twice."


def _faults_of_size(table: Table) -> Iterator[str]:
    columns, size = table.as_columns(), 13 * len(table.suits)
    if not 0 < size <= MOST_CARDS or set(table.suits) - set(SUIT_LETTERS):
        yield f"Table(suits=…) must be one to eight of C, D, H and S, not {table.suits!r:.40}."
    most = MOST_COLUMNS if isinstance(table.columns, Columns) else MOST_PLACES
    if not 1 <= len(columns.cards) <= most:
        kind = type(table.columns).__name__
        yield f"A table has 1 to {most} {kind}, not {len(columns.cards):,}."
    if columns.more_cards and len(columns.more_cards) != len(columns.cards):
        yield "Columns(more_cards=…) needs a number for each column."
    if table.cells and not table.cells.cards <= table.cells.number <= MOST_CELLS:
        yield f"There are at most {MOST_CELLS} Cells, and each is dealt at most one card."
    start = table.foundations.start if table.foundations else "empty"
    dealt = sum([*columns.cards, *columns.more_cards])
    dealt += sum(pile.cards for pile in (table.reserve, table.cells, table.waste) if pile)
    dealt += {"empty": 0, "aces": len(table.suits), "dealt card": 1}[start]
    if dealt > size:
        yield f"The deal needs {dealt:,} cards, but the pack has {size}."
    if dealt < size and not table.stock:
        yield f"The deal uses {dealt} of the {size} cards, and there is no Stock for the rest."
