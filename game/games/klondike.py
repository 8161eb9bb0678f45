"""Klondike: the game that most people mean by solitaire."""

from upcard.kit import Columns, Family, Foundations, Stock, Table, Waste


def table(
    turn: int = 1, passes: int | None = None, take_back: bool = True, kings_only: bool = True
) -> Table:
    return Table(
        Columns(
            [1, 2, 3, 4, 5, 6, 7],
            face_up=1,
            build="alternating colours",
            move="runs",
            gap="kings" if kings_only else "any card",
        ),
        stock=Stock(turn, passes),
        waste=Waste(),
        foundations=Foundations(take_back=take_back),
    )


family = Family("Klondike", table)
family.add("klondike", "Klondike", "The classic, turning one card", article="klondike")
family.add("klondike-3", "Klondike, Turn 3", "Turning three", short_name="Klondike 3", turn=3)
