"""The one place that chooses how a rule set is solved and played.

It goes by the spec alone. Each fast engine says which specs it supports, and any other gets the
plain engine. The page imports this module as it starts, so an engine's code is imported on demand.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.advice import aces_up, alternating, in_suit
from game.rules import Rules
from game.rules.aces_up import AcesUp
from game.rules.acme import Acme
from game.rules.specs import Spec

if TYPE_CHECKING:
    from game.advice.greedy import Greedy
    from game.advice.search.effort import Effort, LineToCome
    from game.advice.search.network import Network
    from game.advice.search.weighing import Player
    from game.table import Position
    from game.work import Work

TRAINED: dict[str, Spec] = {**aces_up.TRAINED, **in_suit.TRAINED, **alternating.TRAINED}
"""The name of each weights file, and the spec that it was trained on."""

_WEIGHTS_NAMES = {spec: name for name, spec in TRAINED.items()}


def solver_for(
    rules: Rules, *, lone_moves: bool = True
) -> "Callable[[Position, Effort], Work[LineToCome]]":
    """A search that spends the effort on a position."""
    if isinstance(rules, AcesUp):
        from game.advice.aces_up.solver import search as search_aces_up

        return partial(search_aces_up, rules, lone_moves=lone_moves)
    if isinstance(rules, Acme) and in_suit.can_solve(rules.spec):
        from game.advice.in_suit.solver import search as search_in_suit

        return partial(search_in_suit, rules)
    if isinstance(rules, Acme) and alternating.can_solve(rules.spec):
        from game.advice.alternating.solver import search as search_alternating

        return partial(search_alternating, rules)
    from game.advice.plain.solver import search

    return partial(search, rules, greedy_for(rules), lone_moves=lone_moves)


def player_for(rules: Rules, network_named: "Callable[[str], Network]") -> "Player":
    """Hint's player. A fast one plays only the specs that it has been trained on."""
    name = weights_name(rules)
    if isinstance(rules, AcesUp) and name in aces_up.TRAINED:
        from game.advice.aces_up.player import AcesUpWeighing

        return partial(AcesUpWeighing, rules, network_named(name))
    if isinstance(rules, Acme) and name in in_suit.TRAINED:
        from game.advice.acme.calibration import CALIBRATIONS
        from game.advice.in_suit.player import InSuitWeighing

        return partial(InSuitWeighing, rules, network_named(name), CALIBRATIONS[name])
    if isinstance(rules, Acme) and name in alternating.TRAINED:
        from game.advice.acme.calibration import CALIBRATIONS
        from game.advice.alternating.player import AlternatingWeighing

        return partial(AlternatingWeighing, rules, network_named(name), CALIBRATIONS[name])
    from game.advice.plain.player import PlainWeighing

    return partial(PlainWeighing, rules, greedy_for(rules))


def greedy_for(rules: Rules) -> "Greedy":
    """Each family has one greedy player, which is right for all its specs."""
    if isinstance(rules, AcesUp):
        from game.advice.greedy.aces_up import plan as plan_aces_up

        return partial(plan_aces_up, rules)
    if isinstance(rules, Acme):
        from game.advice.greedy.acme import plan as plan_acme

        return partial(plan_acme, rules)
    raise NotImplementedError(f"The family {rules.family} needs a player in game.advice.greedy.")


def weights_name(rules: Rules) -> str | None:
    """The weights that Hint needs for a rule set, as `provide_weights` names them, if any."""
    return _WEIGHTS_NAMES.get(rules.spec)


def weights_rows(name: str) -> int:
    """How many features the network of this name has."""
    if name in aces_up.TRAINED:
        from game.advice.aces_up.features import ROWS
    elif name in in_suit.TRAINED:
        from game.advice.in_suit.features import ROWS
    elif name in alternating.TRAINED:
        from game.advice.alternating.features import ROWS
    else:
        raise ValueError(f"There are no weights named {name!r}.")
    return ROWS
