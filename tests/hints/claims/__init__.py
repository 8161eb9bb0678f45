"""Reads a reason back, and checks what it claims with the rules and the solver."""

import re

from game.table import view_of

# Importing these registers their claims.
from tests.hints.claims import aces_up, acme_drawbacks, acme_gains, any_game  # noqa: F401
from tests.hints.claims.case import CARD, CARDS, CLAIMS, WORDS, Case

__all__ = ["CARD", "Case", "check_wording", "is_true", "reason_in"]


def value_of(text):
    if text.isdigit():
        return int(text)
    return 1 if text == "a" else WORDS.index(text) if text in WORDS else CARDS.get(text, text)


def is_true(case, reason):
    """Whether the reason consists of nothing but claims that hold."""
    rest = reason.replace(",", "")
    while rest:
        found = [(pattern.match(rest), check) for pattern, check in CLAIMS.items()]
        assert any(match for match, _ in found), f"No check can read “{rest}”"
        match, check = max(((m, c) for m, c in found if m), key=lambda pair: pair[0].end())
        if not check(case, *map(value_of, filter(None, match.groups()))):
            return False
        rest = re.sub("^ (and |but )?", "", rest[match.end() :])
    return True


def reason_in(why):
    return re.fullmatch(r"[^:]+: (.+?)( \(.+\))?\.", why)[1]


def check_wording(rules, current, move, why):
    """One short sentence, which says what the move is and names no unseen card."""
    assert re.fullmatch(r"[A-Z][^.:]+: [^.:()]+( \([^()]+\))?\.", why)
    assert len(why) <= 170
    assert why.split(":")[0] == rules.describe(current, move)
    assert {card for text, card in CARDS.items() if text in why} <= set(view_of(current).cards())
