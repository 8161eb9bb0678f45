"""What a game's file imports, as `upcard.kit`. docs/own-game.md is its manual."""

from game.rules.piles import (
    Cells,
    Columns,
    Discard,
    Foundations,
    Places,
    Reserve,
    Stock,
    Table,
    Waste,
)
from game.rules.rule_set import Family

__all__ = [
    "Cells",
    "Columns",
    "Discard",
    "Family",
    "Foundations",
    "Places",
    "Reserve",
    "Stock",
    "Table",
    "Waste",
]
