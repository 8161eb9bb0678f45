"""Spider: two packs, ten columns, and whole suits built on the table."""

from typing import Literal

from upcard.kit import Columns, Family, Foundations, Stock, Table


def table(suits: Literal[1, 2, 4] = 1, deals_on_gaps: bool = False) -> Table:
    return Table(
        Columns([6] * 4 + [5] * 6, face_up=1, build="any suit", move="runs in suit"),
        stock=Stock(waits_for=None if deals_on_gaps else "no gap"),
        foundations=Foundations(whole_suits=True),
        suits={1: "S" * 8, 2: "HS" * 4, 4: "CDHS" * 2}[suits],
    )


family = Family("Spider", table)
family.add(
    "spider-1",
    "Spider, One Suit",
    "Build King to Ace: easy",
    short_name="Spider 1",
    article="spider",
)
family.add("spider-2", "Spider, Two Suits", "Harder", short_name="Spider 2", suits=2)
family.add("spider-4", "Spider, Four Suits", "The hardest", short_name="Spider 4", suits=4)
