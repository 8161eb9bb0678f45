"""Every combination of house rules, with counts that stand for all the others."""

from itertools import product

from game.rules import RULE_SETS

_NAMES = RULE_SETS["acme"].spec._fields
_CHOICES = {"turn": (1, 2, 3), "passes": (1, 2, 3, None)}


def house(game, **changes):
    return RULE_SETS[game].with_house_rules(changes)


ACME_FAMILY = [
    house("acme", **dict(zip(_NAMES, values, strict=True)))
    for values in product(*(_CHOICES.get(name, (False, True)) for name in _NAMES))
]
EVERY_SPEC = [*ACME_FAMILY, *(house("aces-up", only_aces_move=only) for only in (False, True))]


def seeded(rule_sets, rounds):
    """Each rule set so many times, never with the same seed."""
    return [(rules, seed) for seed, rules in enumerate(rule_sets * rounds, 1)]
