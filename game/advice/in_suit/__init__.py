"""The fast engine for games built in suit, such as Acme, Classic Acme and Coyote.

The training program compiles `model` and `features` with Numba. Hence their simple style: integers,
tuples, lists and loops.
"""

from game.rules import Rules

TRAINED = ("acme", "acme-classic", "coyote")
"""The rule sets that the player supports, each of which has a weights file."""


def can_solve(rules: Rules) -> bool:
    """The solver allows for runs and refills, and taking back never helps in suit."""
    usual = {"runs_move": False, "refills": False, "take_back": True}
    return rules.family == "acme" and rules.with_house_rules(usual).id == "acme"
