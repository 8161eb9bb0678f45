"""Aces Up: discard every card but the Aces."""

from upcard.kit import Columns, Discard, Family, Stock, Table


def table(only_aces_move: bool = False) -> Table:
    return Table(
        Columns([1, 1, 1, 1], gap="aces" if only_aces_move else "any card"),
        stock=Stock(waits_for="discards"),
        discard=Discard("lower of a suit"),
        asks_first=True,
        plays_out=True,
    )


family = Family("Aces Up", table)
family.add("aces-up", "Aces Up", "Any top card may move to a gap", article="aces-up")
family.add("aces-up-aces-only", "Aces Only", "Only Aces may move to a gap", only_aces_move=True)
