"""Golf: clear the columns on to the waste, one rank up or down."""

from upcard.kit import Columns, Family, Stock, Table, Waste


def table(turn: int = 1, passes: int | None = 1, wraps: bool = False) -> Table:
    return Table(
        Columns([5] * 7, gap="nothing"),
        stock=Stock(turn, passes),
        waste=Waste(1, takes="neighbours, round the corner" if wraps else "neighbours"),
    )


family = Family("Golf", table)
family.add("golf", "Golf", "One rank up or down, in a few minutes", article="golf")
