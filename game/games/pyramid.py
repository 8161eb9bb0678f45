"""Pyramid: take it apart in pairs that add up to 13."""

from upcard.kit import Discard, Family, Places, Stock, Table, Waste

PYRAMID = """
      x
     x x
    x x x
   x x x x
  x x x x x
 x x x x x x
x x x x x x x
"""


def table(turn: int = 1, passes: int | None = 3) -> Table:
    return Table(
        Places(PYRAMID),
        stock=Stock(turn, passes, face_up=True),
        waste=Waste(),
        discard=Discard("pairs"),
    )


family = Family("Pyramid", table)
family.add("pyramid", "Pyramid", "Remove pairs that add up to 13", article="pyramid")
