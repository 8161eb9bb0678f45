"""TriPeaks: clear three peaks on to the waste, one rank up or down."""

from upcard.kit import Family, Places, Stock, Table, Waste

PEAKS = """
   x     x     x
  x x   x x   x x
 x x x x x x x x x
x x x x x x x x x x
"""


def table(
    turn: int = 1, passes: int | None = 1, wraps: bool = True, face_down: bool = True
) -> Table:
    return Table(
        Places(PEAKS, face_down),
        stock=Stock(turn, passes),
        waste=Waste(1, takes="neighbours, round the corner" if wraps else "neighbours"),
    )


family = Family("TriPeaks", table)
family.add("tripeaks", "TriPeaks", "Clear three peaks in long runs", article="tripeaks")
