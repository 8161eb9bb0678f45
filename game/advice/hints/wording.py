"""A move, its reason, and how it stands against another, as one sentence."""

from game.advice.hints.weights import are_chances_measured
from game.advice.search.outlook import CARD, SURE, Outlook
from game.messages import as_percent, in_figures, worded
from game.rules import Rules

IN_REACH = SURE // 100
"""Below this chance, the cards left say more than the chance does."""


def sentence(action: str, reason: str) -> str:
    return worded("hint.sentence", move=action, reason=reason)


def length_of_win(outlook: Outlook) -> str:
    if not outlook.chance:
        return worded("hint.no_win")
    return worded("hint.win_in", count=outlook.moves) if outlook.moves else ""


def closeness(rules: Rules, own: Outlook, other: Outlook, *, is_better: bool = True) -> str:
    """The two moves' figures, in whichever measure tells them apart. None, if they are guesses."""
    if own.moves and other.moves and own.moves != other.moves:
        return worded("hint.win_against", count=own.moves, theirs=other.moves)
    if not are_chances_measured(rules):
        return ""
    better, worse = (own, other) if is_better else (other, own)
    in_chance, in_cards = _in_chance(own, other), _in_cards(own, other)
    has_chance = better.chance >= IN_REACH and better.chance > worse.chance
    # A point of chance is about as telling as a card.
    is_mostly_cards = (worse.left - better.left) * SURE > (
        better.chance - worse.chance
    ) * 100 * CARD
    if in_chance and has_chance and not (in_cards and is_mostly_cards):
        return in_chance
    if in_cards and worse.left > better.left:
        return in_cards
    return worded("hint.equal" if own == other else "hint.close")


def percent(chance: int, decimals: int = 0, *, is_brief: bool = False) -> str:
    """Only a certainty is 100%, and only no chance at all is 0%."""
    if chance in (0, SURE):
        return as_percent(chance // SURE)
    if chance < SURE // 1000:
        least = as_percent(0.001, 1)
        return f"<{least}" if is_brief else worded("hint.tiny_chance", chance=least)
    decimals = 1 if chance < SURE // 100 else decimals
    return as_percent(min(chance / SURE, 0.99), decimals)


def _in_chance(own: Outlook, other: Outlook) -> str:
    """Empty if the two would look alike."""
    is_close = abs(own.chance - other.chance) < SURE // 100
    decimals = int(is_close and max(own.chance, other.chance) < SURE // 10)
    ours, theirs = percent(own.chance, decimals), percent(other.chance, decimals)
    return worded("hint.chance", ours=ours, theirs=theirs) if ours != theirs else ""


def _in_cards(own: Outlook, other: Outlook) -> str:
    cards = [round(each.left / CARD, 1) for each in (own, other)]
    ours, theirs = (in_figures(each, 1 if each % 1 else 0) for each in cards)
    said = worded("hint.cards", ours=ours, theirs=theirs, count=cards[0])
    return said if ours != theirs else ""
