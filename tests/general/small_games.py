"""Games with every kind of pile, and packs so small that all their lines can be tried."""

from game.rules.kit import (
    Cells,
    Columns,
    Discard,
    Family,
    Foundations,
    Places,
    Reserve,
    Stock,
    Table,
    Waste,
)

COLOURS = "alternating colours"
PEAK = "  x\n x x\nx x x"
TABLES = {
    "klondike": Table(
        Columns([3, 4, 5], face_up=1, build=COLOURS, move="runs", gap="kings"),
        stock=Stock(3, None),
        waste=Waste(),
        foundations=Foundations(take_back=True),
        suits="HS",
    ),
    "klondike-1": Table(
        Columns([6, 7, 7], face_up=1, build=COLOURS, move="runs"),
        stock=Stock(1, None),
        waste=Waste(),
        foundations=Foundations(),
        suits="HS",
    ),
    "freecell": Table(
        Columns([7, 7, 6, 6], build=COLOURS, move="runs by cells"),
        cells=Cells(2),
        foundations=Foundations(),
        suits="HS",
    ),
    "spider": Table(
        Columns([3, 3, 3], face_up=1, build="any suit", move="runs in suit"),
        stock=Stock(waits_for="no gap"),
        foundations=Foundations(whole_suits=True),
        suits="S",
    ),
    "yukon": Table(
        Columns([5, 7, 7, 7], face_up=4, build=COLOURS, move="any cards", gap="kings"),
        foundations=Foundations(),
        suits="HS",
    ),
    "thieves": Table(
        Columns([4, 4, 4], build="in suit"),
        stock=Stock(),
        waste=Waste(),
        foundations=Foundations(),
        suits="SS",
    ),
    "golf": Table(
        Columns([4, 4, 4], gap="nothing"),
        stock=Stock(),
        waste=Waste(1, takes="neighbours"),
        suits="HS",
    ),
    "peaks": Table(
        Places(PEAK, face_down=True),
        stock=Stock(2, 2),
        waste=Waste(1, takes="neighbours, round the corner"),
        suits="S",
    ),
    "pyramid": Table(
        Places(PEAK),
        stock=Stock(1, 2, face_up=True),
        waste=Waste(),
        discard=Discard("pairs"),
        suits="S",
    ),
    "aces": Table(
        Columns([2, 2, 2]),
        stock=Stock(waits_for="discards"),
        discard=Discard("lower of a suit"),
        suits="HS",
    ),
    "odd": Table(
        Columns([2, 2], build="in suit", refill=True),
        stock=Stock(5, None),
        waste=Waste(),
        reserve=Reserve(3),
        cells=Cells(1),
        foundations=Foundations("dealt card"),
        suits="S",
    ),
}


def _rules_of(name):
    family = Family(name, lambda: TABLES[name])
    family.add(f"small-{name}", name)
    return family.named[0]


SMALL_GAMES = {name: _rules_of(name) for name in TABLES}
