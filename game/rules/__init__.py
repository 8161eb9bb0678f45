"""The rule sets, by id."""

from game.errors import InputError, quoted
from game.rules.aces_up import ACES_ONLY, ACES_UP
from game.rules.base import Rules
from game.rules.canfield import Canfield, Spec

__all__ = ["RULE_SETS", "Rules", "find_rules"]

_ACME = Spec(
    aces_start=True, in_suit=True, runs_move=False, refills=False, take_back=True, turn=1, passes=2
)
_CLASSIC = _ACME._replace(refills=True, take_back=False)
_COYOTE = _ACME._replace(refills=True, runs_move=True)
_CANFIELD = _COYOTE._replace(aces_start=False, in_suit=False, take_back=False, turn=3, passes=None)

RULE_SETS: dict[str, Rules] = {
    rules.id: rules
    for rules in (
        ACES_UP,
        ACES_ONLY,
        Canfield("acme", "Acme", _ACME),
        Canfield("acme-classic", "Classic Acme", _CLASSIC),
        Canfield("coyote", "Coyote", _COYOTE),
        Canfield("canfield", "Canfield", _CANFIELD),
    )
}


def find_rules(text: str) -> Rules:
    """The rule set with this id, in any case and with spaces for hyphens."""
    rules = RULE_SETS.get("-".join(text.lower().replace("_", " ").split()))
    if rules is None:
        raise InputError(f"There is no game {quoted(text)}. The games are {', '.join(RULE_SETS)}.")
    return rules
