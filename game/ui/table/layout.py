"""Where each pile lies, on a table of each shape. css/board/layout.css makes pixels of it."""

import json
from collections.abc import Sequence
from functools import cache
from math import ceil
from typing import Literal, NamedTuple, TypeAlias, get_args

from game.rules import Rules
from game.rules.piles import Places
from game.table import kind_of

TableShape: TypeAlias = Literal["upright", "wide", "sideways"]

# Distances down are in card widths.
_CARD_AND_GAP = 1.484
_ROW_OF_PLACES = 0.72
_STEP_OF_A_COLUMN = 0.48
_ABOVE_THE_FOOT = 0.3

_DEEPEST_OVER_A_FOOT = 3
_MOST_ROOM = 13
_ON_A_BACK = 0.35
"""How much of a back shows in a column, beside a face-up card. As in js/table/depths.js."""
_FEWEST_FOR_SMALL_CARDS = 7


class Spot(NamedTuple):
    x: float
    """In the distance from one column to the next."""
    rows: int = 0
    """Rows of cards with captions above it."""
    down: float = 0
    foot: int = 0
    """1 if it stands at the foot of the table, however high that is."""
    wide: int = 0
    tall: int = 0
    """The piles that a tray holds each way."""


class Arrangement(NamedTuple):
    spots: dict[str, Spot]
    """For each pile; and for `seen`, and the trays `cells` and `foundations`."""
    across: float
    above: int = 0
    below: int = 0
    beside: int = 1
    """Rows of other piles above, below and beside the columns."""
    stacked: int = 1
    """The most rows of a tray."""


def arrange(rules: Rules, shape: TableShape) -> Arrangement:
    is_shallow = _is_fixed(rules) and _depth(rules) <= _DEEPEST_OVER_A_FOOT
    if shape == "upright" or (shape == "wide" and is_shallow):
        return _over_a_foot(rules, is_centred=shape == "wide")
    return _under_a_head(rules) if shape == "wide" and _head(rules) else _between_sides(rules)


def _over_a_foot(rules: Rules, *, is_centred: bool) -> Arrangement:
    """The stock is at the bottom, where a thumb rests."""
    across, above = max(_width(rules), _head(rules), 4), int(_head(rules) > 0)
    spots = _tableau(rules, (across - _width(rules)) / 2, above) | _head_row(rules, 0, across)
    # Small cards stand further apart, and further from the edges, for the sake of their captions.
    step = max(1, across / 5)
    inset = (step - 1) / 2
    stock = (across - 1 + step) / 2 if is_centred else across - 1 - inset
    fan = 0.7 * step if rules.waste_shown > 1 else 0
    seen = 1 if across == 4 else stock - 2 * step - fan
    foot = {
        "stock": stock,
        "waste": stock - step - fan,
        "seen": seen,
        "reserve": inset,
        "discard": inset,
    }
    if rules.table.reserve and rules.table.discard:
        foot["discard"] += step
    down = _depth(rules) + _CARD_AND_GAP
    for name, x in foot.items():
        spots[name] = Spot(x, above, down) if _is_fixed(rules) else Spot(x, foot=1)
    below = int(any(name in rules.piles for name in foot))
    return Arrangement(spots, across, above, below)


def _under_a_head(rules: Rules) -> Arrangement:
    """The layout of the books."""
    table, head = rules.table, _head(rules)
    sources = 2.8 if table.waste else 1.25 if table.stock else 0
    left = max(
        sources + head - _width(rules), 1.25 if table.waste else 0, 2.8 if table.reserve else 0
    )
    across = left + _width(rules)
    spots = _tableau(rules, left, 1) | _head_row(rules, sources, across)
    waste = left if left == 1.25 else 1
    spots |= {"stock": Spot(0), "waste": Spot(waste), "reserve": Spot(1, 1), "seen": Spot(0)}
    spots["discard"] = Spot(across - 1)
    return Arrangement(spots, across, above=1, beside=2 if table.reserve else 1)


def _between_sides(rules: Rules) -> Arrangement:
    """The columns get the whole height."""
    table, cells = rules.table, rules.cells
    sources = 2.25 if table.waste or table.reserve else 1.25 if table.stock else 0
    left = sources + (min(len(cells), 2) + 0.25 if cells else 0)
    right = left + _width(rules) + 0.25
    spots = _tableau(rules, left, 0) | _tray("cells", cells, sources, 2)
    spots |= _tray("foundations", rules.foundations, right, 2)
    spots |= {"stock": Spot(0), "reserve": Spot(1), "waste": Spot(0, 1), "seen": Spot(1, 1)}
    spots["discard"] = Spot(right)
    across = right + (min(len(rules.foundations), 2) or int(bool(table.discard)) or -0.25)
    stacked = ceil(max(len(cells), len(rules.foundations), 1) / 2)
    return Arrangement(spots, across, beside=2 if table.waste else 1, stacked=stacked)


def _head_row(rules: Rules, left: float, across: float) -> dict[str, Spot]:
    count = len(rules.foundations)
    cells = _tray("cells", rules.cells, left, len(rules.cells))
    return cells | _tray("foundations", rules.foundations, across - count, count)


def _tray(tray: str, piles: Sequence[str], left: float, in_a_row: int) -> dict[str, Spot]:
    if not piles:
        return {}
    return {tray: Spot(left, wide=min(in_a_row, len(piles)), tall=ceil(len(piles) / in_a_row))} | {
        name: Spot(left + index % in_a_row, down=index // in_a_row * _CARD_AND_GAP)
        for index, name in enumerate(piles)
    }


def _tableau(rules: Rules, left: float, rows: int) -> dict[str, Spot]:
    return {
        name: Spot(left + half_cards / 2, rows, row * _ROW_OF_PLACES)
        for name, (half_cards, row) in zip(rules.columns, _points(rules), strict=True)
    }


def _points(rules: Rules) -> list[tuple[int, int]]:
    if isinstance(rules.table.columns, Places):
        return rules.table.columns.points()
    return [(2 * index, 0) for index in range(len(rules.columns))]


def _width(rules: Rules) -> float:
    return max(half_cards for half_cards, _ in _points(rules)) / 2 + 1


def _head(rules: Rules) -> int:
    return len(rules.cells) + len(rules.foundations)


def _is_fixed(rules: Rules) -> bool:
    """No card is ever put on the columns."""
    columns = rules.tableau
    return not (columns.build or columns.gap != "nothing" or rules.deals_on_columns)


def _depth(rules: Rules) -> float:
    """Of a fixed table: how far its lowest card lies below its highest, and a little more."""
    rows = max(row for _, row in _points(rules))
    return rows * _ROW_OF_PLACES + (_tallest_dealt(rules) - 1) * _STEP_OF_A_COLUMN + _ABOVE_THE_FOOT


def _tallest_dealt(rules: Rules) -> float:
    columns = rules.tableau
    first = max(columns.cards)
    backs = 0 if columns.face_up is None else max(0, first - columns.face_up)
    return max(1, first - backs + backs * _ON_A_BACK + max(columns.more_cards, default=0))


def _room(rules: Rules) -> int:
    """How many cards a column holds before all cards shrink. More columns make longer runs."""
    if _is_fixed(rules):
        return 1
    growth = 6 + rules.deals_on_columns + max(0, len(rules.columns) - 4) // 3
    return min(round(_tallest_dealt(rules)) + growth, _MOST_ROOM)


@cache
def felt_of(rules: Rules) -> str:
    """As JSON, for js/table/felt.js. The build hands it to the preview too."""
    shapes = {shape: arrange(rules, shape) for shape in get_args(TableShape)}
    traits = {
        "foundations": rules.foundations,
        "whole-suits": rules.table.foundations and rules.table.foundations.whole_suits,
        "waste": rules.table.waste,
        "fan": rules.waste_shown > 1,
        "places": rules.covers,
        "fixed": _is_fixed(rules),
        "small-cards": _width(rules) >= _FEWEST_FOR_SMALL_CARDS,
    }
    sizes = {"game-room": _room(rules), "fan": rules.waste_shown}
    numbers: dict[str, float] = {**sizes, "fixed-depth": _depth(rules) if _is_fixed(rules) else 0}
    for shape, arrangement in shapes.items():
        xs = [arrangement.spots[name].x for name in rules.columns]
        measures = arrangement._asdict() | {
            "spots": 0,
            "side": min(xs),
            "mirror": min(xs) + max(xs),
        }
        numbers |= _named(shape, measures)

    def part(name: str) -> dict[str, object]:
        spots = [_named(shape, each.spots[name]._asdict()) for shape, each in shapes.items()]
        row = {"layer": _points(rules)[int(name) - 1][1] + 1} if name in rules.covers else {}
        return {"name": name, "numbers": row | spots[0] | spots[1] | spots[2]}

    piles = [
        part(name) | {"kind": "place" if name in rules.covers else kind_of(name)}
        for name in rules.piles
    ]
    trays = [part(name) for name in ("cells", "foundations") if name in shapes["wide"].spots]
    felt = {
        "game": rules.id,
        "traits": [trait for trait in traits if traits[trait]],
        "numbers": numbers,
    }
    return json.dumps(felt | {"piles": piles, "trays": trays, "seen": part("seen")})


def _named(shape: TableShape, numbers: dict[str, float]) -> dict[str, float]:
    """What is left out is zero."""
    return {f"{shape}-{name}": round(number, 3) for name, number in numbers.items() if number}
