"""The rules in a few lines, written from a spec."""

from game.rules.specs import AcesUpSpec, AcmeSpec

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def in_words(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else f"{count:,}"


def spelled(count: int, noun: str) -> str:
    """As in "one card" and "three cards"."""
    return f"{in_words(count)} {noun}{'' if count == 1 else 's'}"


def aces_up_lines(spec: AcesUpSpec) -> list[str]:
    return [
        "Discard a top card when a higher card of its suit is on top of another column. "
        "Aces are high.",
        f"{'Only Aces' if spec.only_aces_move else 'Any top card'} may move to a gap "
        "(an empty column).",
        "When nothing can be discarded, the stock deals a card on each column. There is no redeal.",
        "You win when the stock is empty and only the four Aces remain.",
    ]


def acme_lines(spec: AcmeSpec) -> list[str]:
    span = "from Ace to King" if spec.aces_start else "from the base rank, round from King to Ace"
    building = "in suit" if spec.in_suit else "in alternating colours"
    moving = "One card moves at a time."
    if spec.runs_move:
        moving = "A card moves with all the cards on it."
    taking_back = "A card on a foundation stays there."
    if spec.take_back:
        first_card = "the Ace" if spec.aces_start else "of the base rank"
        taking_back = f"So is a foundation’s, unless it is {first_card}."
    return [
        f"Build the foundations up in suit, {span}. You win when they hold all 52 cards.",
        f"Build the columns down {building}. {moving}",
        f"The top cards of the reserve and the waste are in play. {taking_back}",
        "A gap (an empty column) refills from the reserve, and after that takes any card in play."
        if spec.refills
        else "A gap (an empty column) takes any card in play, whenever you choose.",
        f"The stock turns {spelled(spec.turn, 'card')} at a time, {_passes(spec.passes)}.",
    ]


def _passes(passes: int | None) -> str:
    if passes is None:
        return "as often as you like"
    times = {1: "once", 2: "twice"}.get(passes) or spelled(passes, "time")
    return f"and you may go through it {times}"
