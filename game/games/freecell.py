"""FreeCell: every card is face up, and nearly every deal can be won."""

from upcard.kit import Cells, Columns, Family, Foundations, Table


def table(cells: int = 4, in_suit: bool = False, kings_only: bool = False) -> Table:
    return Table(
        Columns(
            [7, 7, 7, 7, 6, 6, 6, 6],
            build="in suit" if in_suit else "alternating colours",
            move="runs by cells",
            gap="kings" if kings_only else "any card",
        ),
        cells=Cells(cells),
        foundations=Foundations(),
        shuffle="microsoft",
    )


family = Family("FreeCell", table)
family.add(
    "freecell",
    "FreeCell",
    "Nothing is hidden, and nearly every deal can be won",
    article="freecell",
)
family.add("bakers-game", "Baker’s Game", "Build in suit", short_name="Baker’s", in_suit=True)
