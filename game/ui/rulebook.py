"""The rules in play, in a few lines."""

from game.rules import Rules
from game.rules.aces_up import AcesUp
from game.rules.canfield import Canfield, Spec

TAGLINES = {
    "aces-up": "Any top card may move to an empty column",
    "aces-up-aces-only": "Only Aces may move to an empty column",
    "acme": "Build in suit, and fill gaps as you choose",
    "acme-classic": "Gaps refill from the reserve",
    "coyote": "Gaps refill, and runs move together",
    "canfield": "Alternating colours, three cards at a time",
}
ARTICLES = {"aces-up-aces-only": "aces-up", "acme-classic": "acme"}


def article_of(rules: Rules) -> str:
    return f"rules/{ARTICLES.get(rules.id, rules.id)}.html"


def rule_lines(rules: Rules) -> list[str]:
    if isinstance(rules, AcesUp):
        return [
            "Discard a top card when a higher card of its suit is on top of another column. "
            "Aces are high.",
            f"{TAGLINES[rules.id]}.",
            "When nothing can be discarded, the stock deals a card on each column. "
            "There is no redeal.",
            "You win when the stock is empty and only the four Aces remain.",
        ]
    assert isinstance(rules, Canfield)
    return _canfield_lines(rules.spec)


def _canfield_lines(spec: Spec) -> list[str]:
    span = "from Ace to King" if spec.aces_start else "from the base rank, round from King to Ace"
    return [
        f"Build the foundations up in suit, {span}. You win when they hold all 52 cards.",
        f"Build the columns down {'in suit' if spec.in_suit else 'in alternating colours'}. "
        + (
            "A card moves with all the cards on it."
            if spec.runs_move
            else "One card moves at a time."
        ),
        "The top cards of the reserve and the waste are in play. "
        + (
            "So is a foundation’s, unless it is the Ace."
            if spec.take_back
            else "A card on a foundation stays there."
        ),
        "An empty column refills from the reserve. Once that is gone, it takes any card in play."
        if spec.refills
        else "An empty column takes any card in play, whenever you choose.",
        "The stock turns one card at a time, and you may go through it twice."
        if spec.turn == 1
        else "The stock turns three cards at a time, as often as you like.",
    ]
