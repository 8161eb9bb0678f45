"""What each feature of a state costs. The kinds of pile decide that, and never a game's name."""

from typing import NamedTuple

from game.rules import Rules


class Weights(NamedTuple):
    left: int = 20
    """A card that has still to score."""
    uneven: int = 0
    """A foundation that is well ahead of the lowest."""
    face_down: int = 60
    deep: int = 0
    """The square of a column's face-down cards."""
    unbuilt: int = 0
    """A card on one that it does not build on."""
    other_suit: int = 0
    """A card that is built on another suit."""
    blocking: int = 0
    """A card over a lower one."""
    blocking_its_suit: int = 0
    column: int = 0
    """A column that is not a gap."""
    no_gap: int = 0
    low_bottom: int = 0
    """Each rank by which a column's bottom card is short of a King."""
    tall: int = 0
    """The square of a column's height."""
    cell: int = 30
    cells_squared: int = 5
    waste: int = 0
    stock: int = 0
    reserve: int = 60
    passes: int = 0
    step: int = 5
    caution: int = 50
    """The percentage of a plan's cost that is taken where it first shows a card."""
    nodes: int = 400
    """How many states Hint looks at, while some card is unseen."""
    cost_of_odds: int = 300
    """The cost that weighs as much as one unit of the learned log odds of winning."""
    odds_for_a_card: int = 10
    """In hundredths: what Hint would give up for a loss that leaves one card fewer."""


_ON_TO_THE_WASTE = Weights(
    left=100,
    tall=2,
    stock=-60,
    passes=2000,
    step=0,
    caution=0,
    cost_of_odds=2500,
    odds_for_a_card=30,
)
_DISCARDING = Weights(
    left=100, waste=5, passes=200, step=1, column=30, nodes=200, cost_of_odds=1000
)
_RUNS_IN_SUIT = Weights(
    left=10,
    face_down=300,
    unbuilt=70,
    other_suit=55,
    column=40,
    stock=30,
    step=2,
    caution=15,
    nodes=600,
    cost_of_odds=1500,
    odds_for_a_card=3,
)
_DIGGING = Weights(
    left=10, uneven=1, face_down=100, deep=8, blocking=2, blocking_its_suit=25, low_bottom=5, step=4
)
_FEW_PASSES = Weights(
    unbuilt=20,
    blocking=3,
    blocking_its_suit=10,
    column=40,
    no_gap=60,
    waste=30,
    stock=25,
    passes=100,
    step=3,
    cost_of_odds=120,
    odds_for_a_card=3,
)
_ANY_PASSES = Weights(left=5, uneven=1, face_down=100, deep=5, column=10, waste=2, stock=2, step=6)
_NO_WASTE = Weights(
    left=34,
    unbuilt=29,
    blocking=12,
    blocking_its_suit=19,
    column=14,
    no_gap=5,
    low_bottom=2,
    cell=9,
    cells_squared=4,
    step=20,
)


def weights_for(rules: Rules) -> Weights:
    """They were chosen by trial, on deals from 1,000,001."""
    if not rules.foundations:
        return _ON_TO_THE_WASTE if rules.waste_takes else _DISCARDING
    if rules.tableau.move == "runs in suit":
        return _RUNS_IN_SUIT
    if rules.tableau.move == "any cards":
        return _DIGGING
    if rules.table.waste:
        return _FEW_PASSES if rules.passes else _ANY_PASSES
    return _NO_WASTE
