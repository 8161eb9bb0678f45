"""The fast engine for Canfield: alternating colours, turn three, any number of passes.

The training program compiles `model` and `features` with Numba. Hence their simple style: integers,
tuples, lists and loops.
"""

from game.rules import Rules

TRAINED = ("canfield",)
"""The rule sets that the player supports, each of which has a weights file."""


def can_solve(rules: Rules) -> bool:
    """The solver allows for any start of the foundations."""
    return rules.family == "acme" and rules.with_house_rules({"aces_start": False}).id == "canfield"
