"""The one place that chooses how a rule set is solved and played.

Each fast engine says which rule sets it supports, and any other gets the general engine.
The page imports this module as it starts, so an engine's code is imported on demand.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.advice import aces_up, alternating, in_suit
from game.rules import RULE_SETS, Rules

if TYPE_CHECKING:
    from game.advice.greedy import Greedy
    from game.advice.search.effort import Effort, LineToCome
    from game.advice.search.network import Network
    from game.advice.search.weighing import Player
    from game.table import Position
    from game.work import Work

TRAINED = (*aces_up.TRAINED, *in_suit.TRAINED, *alternating.TRAINED)
"""The rule sets that a fast engine plays."""
LENDERS = {"acme": "acme-general", "canfield": "canfield-general"}
"""A fast engine's weights fit no other rules, so the general player was trained on these too."""


def solver_for(
    rules: Rules, *, lone_moves: bool = True
) -> "Callable[[Position, Effort], Work[LineToCome]]":
    """A search that spends the effort on a position."""
    if rules.family == "aces-up":
        from game.advice.aces_up.solver import search as search_aces_up

        return partial(search_aces_up, rules, lone_moves=lone_moves)
    if in_suit.can_solve(rules):
        from game.advice.in_suit.solver import search as search_in_suit

        return partial(search_in_suit, rules)
    if alternating.can_solve(rules):
        from game.advice.alternating.solver import search as search_alternating

        return partial(search_alternating, rules)
    from game.advice.general.solver import search

    return partial(search, rules, lone_moves=lone_moves)


def fast_player(rules: Rules, network_named: "Callable[[str], Network]") -> "Player | None":
    """None for a rule set that no fast engine has been trained on."""
    name = rules.id
    if name in aces_up.TRAINED:
        from game.advice.aces_up.player import AcesUpWeighing

        return partial(AcesUpWeighing, rules, network_named(name))
    if name in in_suit.TRAINED:
        from game.advice.acme.calibration import CALIBRATIONS
        from game.advice.in_suit.player import InSuitWeighing

        return partial(InSuitWeighing, rules, network_named(name), CALIBRATIONS[name])
    if name in alternating.TRAINED:
        from game.advice.acme.calibration import CALIBRATIONS
        from game.advice.alternating.player import AlternatingWeighing

        return partial(AlternatingWeighing, rules, network_named(name), CALIBRATIONS[name])
    return None


def greedy_for(rules: Rules) -> "Greedy":
    """A greedy player that is right under any house rule."""
    if rules.family == "aces-up":
        from game.advice.greedy.aces_up import plan as plan_aces_up

        return partial(plan_aces_up, rules)
    if rules.family == "acme":
        from game.advice.greedy.acme import plan as plan_acme

        return partial(plan_acme, rules)
    from game.advice.general.player import greedy_plan

    return partial(greedy_plan, rules)


def weights_name(rules: Rules) -> str:
    """The name of Hint's weights. House rules borrow the nearest that suit the general player."""
    if rules.is_named:
        return rules.id
    relatives = rules.relatives.named
    lenders = [each for each in relatives if each.id in LENDERS]
    lenders = lenders or [each for each in relatives if each.id in RULE_SETS] or relatives
    nearest = min(lenders, key=lambda each: len(rules.differences(each)))
    return LENDERS.get(nearest.id, nearest.id)


def weights_size(name: str) -> int:
    """In bytes."""
    from game.advice.general.value import SIZE
    from game.advice.search.network import UNITS

    if name in aces_up.TRAINED:
        from game.advice.aces_up.features import ROWS
    elif name in in_suit.TRAINED:
        from game.advice.in_suit.features import ROWS
    elif name in alternating.TRAINED:
        from game.advice.alternating.features import ROWS
    else:
        return SIZE
    return (ROWS + 1) * UNITS
