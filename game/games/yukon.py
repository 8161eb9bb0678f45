"""Yukon: Klondike's columns with no stock, where any face-up card can be dug out."""

from upcard.kit import Columns, Family, Foundations, Table


def table(in_suit: bool = False, kings_only: bool = True) -> Table:
    return Table(
        Columns(
            [1, 2, 3, 4, 5, 6, 7],
            face_up=1,
            more_cards=[0, 4, 4, 4, 4, 4, 4],
            build="in suit" if in_suit else "alternating colours",
            move="any cards",
            gap="kings" if kings_only else "any card",
        ),
        foundations=Foundations(),
    )


family = Family("Yukon", table)
family.add("yukon", "Yukon", "Move any face-up card, with all that lie on it", article="yukon")
