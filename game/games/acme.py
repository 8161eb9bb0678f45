"""Acme and its relatives: a reserve, four columns, and a stock that turns."""

from upcard.kit import Columns, Family, Foundations, Reserve, Stock, Table, Waste


def table(
    aces_start: bool = True,
    in_suit: bool = True,
    runs_move: bool = False,
    refills: bool = False,
    take_back: bool = True,
    turn: int = 1,
    passes: int | None = 2,
) -> Table:
    return Table(
        Columns(
            [1, 1, 1, 1],
            build="in suit" if in_suit else "alternating colours",
            move="runs" if runs_move else "one card",
            refill=refills,
        ),
        stock=Stock(turn, passes),
        waste=Waste(),
        reserve=Reserve(13),
        foundations=Foundations("aces" if aces_start else "dealt card", take_back),
        asks_first=True,
        plays_out=True,
    )


family = Family("Acme", table)
family.add("acme", "Acme", "Build in suit, and fill gaps as you choose", article="acme")
family.add(
    "acme-classic",
    "Classic Acme",
    "Gaps refill from the reserve",
    short_name="Classic",
    refills=True,
    take_back=False,
)
family.add(
    "coyote",
    "Coyote",
    "Gaps refill, and runs move together",
    article="coyote",
    refills=True,
    runs_move=True,
)
family.add(
    "canfield",
    "Canfield",
    "Alternating colours, three cards at a time",
    article="canfield",
    aces_start=False,
    in_suit=False,
    runs_move=True,
    refills=True,
    take_back=False,
    turn=3,
    passes=None,
)
