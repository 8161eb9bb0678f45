"""Forty Thieves: two packs, built in suit, one card at a time."""

from upcard.kit import Columns, Family, Foundations, Stock, Table, Waste


def table(
    turn: int = 1, passes: int | None = 1, in_suit: bool = True, runs_move: bool = False
) -> Table:
    return Table(
        Columns(
            [4] * 10,
            build="in suit" if in_suit else "alternating colours",
            move="runs" if runs_move else "one card",
        ),
        stock=Stock(turn, passes),
        waste=Waste(),
        foundations=Foundations(),
        suits="CDHS" * 2,
    )


family = Family("Forty Thieves", table)
family.add(
    "forty-thieves",
    "Forty Thieves",
    "Two packs, and one pass",
    short_name="40 Thieves",
    article="forty-thieves",
)
