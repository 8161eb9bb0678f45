"""The games that there are, their house rules, and their lists of deals."""

from game.advice.deal_lists import Kind, listed_deals
from game.errors import InputError
from game.library.errors import shown
from game.rules import RULE_SETS, Rules, find_rules
from game.rules.house import with_house_rules


def games() -> list[Rules]:
    """Every named rule set."""
    return list(RULE_SETS.values())


def rules(game: str | Rules, **house_rules: bool | int | None) -> Rules:
    """A game's rules, with any house rules: `rules("acme", passes=3)`."""
    if not isinstance(game, str | Rules):
        raise InputError(f"A game is a name such as 'acme', or upcard.rules(…), not {shown(game)}.")
    return with_house_rules(find_rules(game) if isinstance(game, str) else game, house_rules)


def deals(game: str | Rules, kind: Kind) -> list[int]:
    """Deal numbers that are known to be "winnable", or "easy": those that Hint wins."""
    if kind not in ("winnable", "easy"):
        raise InputError(f"A kind of deal is 'winnable' or 'easy', not {shown(kind)}.")
    rule_set = rules(game)
    if not (listed := listed_deals(rule_set, kind)):
        raise InputError(f"{rule_set.name} has no list of {kind} deals.")
    return listed
