"""A move, its reason, and how it stands against another, as one sentence."""

from collections.abc import Iterable

from game.advice.search.outlook import CARD, SURE, Outlook

LONGEST_REASON = 115
"""Letters, before the figures."""
_LONGEST_SENTENCE = 170
IN_REACH = SURE // 100
"""Below this chance, the cards left say more than the chance does."""


def sentence(action: str, reasons: Iterable[str], figures: str = "") -> str:
    """The action with the first reason that fits."""
    texts = (f"{action}: {reason}" for reason in reasons)
    end = f" ({figures})." if figures else "."
    room = min(LONGEST_REASON, _LONGEST_SENTENCE - len(end))
    return next(text for text in texts if len(text) <= room) + end


def closeness(own: Outlook, other: Outlook, whose: str = "", *, is_better: bool = True) -> str:
    """The two moves' figures, in whichever measure tells them apart. `whose` names the other."""
    better, worse = (own, other) if is_better else (other, own)
    against = f" for {whose}" if whose else ""
    in_chance, in_cards = _in_chance(own, other), _in_cards(own, other)
    has_chance = better.chance >= IN_REACH and better.chance > worse.chance
    # A point of chance is about as telling as a card.
    is_mostly_cards = (worse.left - better.left) * SURE > (
        better.chance - worse.chance
    ) * 100 * CARD
    if in_chance and has_chance and not (in_cards and is_mostly_cards):
        return in_chance + against
    if in_cards and worse.left > better.left:
        return in_cards + against
    if own == other:
        return f"just as good as {whose}" if whose else "the other is just as good"
    return f"a close call with {whose}" if whose else "a close call"


def percent(chance: int, decimals: int = 0) -> str:
    """Only a certainty is 100%, and only no chance at all is 0%."""
    if chance in (0, SURE):
        return f"{100 * chance // SURE}%"
    if chance < SURE // 1000:
        return "under 0.1%"
    decimals = 1 if chance < SURE // 100 else decimals
    return f"{min(100 * chance / SURE, 99):.{decimals}f}%"


def _in_chance(own: Outlook, other: Outlook) -> str:
    """Empty if the two would look alike."""
    is_close = abs(own.chance - other.chance) < SURE // 100
    decimals = int(is_close and max(own.chance, other.chance) < SURE // 10)
    ours, theirs = percent(own.chance, decimals), percent(other.chance, decimals)
    return f"{ours} to win, against {theirs}" if ours != theirs else ""


def _in_cards(own: Outlook, other: Outlook) -> str:
    ours, theirs = (f"{each.left / CARD:.1f}".removesuffix(".0") for each in (own, other))
    noun = "card" if ours == "1" else "cards"
    return f"expect {ours} {noun} left, against {theirs}" if ours != theirs else ""
