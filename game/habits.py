"""The habits that the coach names. Records, links and JSON carry these ids, so none may change."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, TypeAlias, get_args

Habit: TypeAlias = Literal[
    "ace-first",
    "blind-digging",
    "first-gain",
    "stock-too-soon",
    "gap-too-soon",
    "cell-too-soon",
    "up-too-soon",
    "needless-building",
    "mixed-suits",
    "missed-turn-up",
    "missed-gap",
    "reserve-left",
    "cells-left",
]
HABITS: dict[str, Habit] = {habit: habit for habit in get_args(Habit)}

TIPS: dict[str, tuple[Habit, ...]] = {
    "aces-up": ("ace-first", "stock-too-soon", "gap-too-soon", "blind-digging", "first-gain"),
    "acme": ("reserve-left", "gap-too-soon", "missed-gap", "stock-too-soon"),
    "coyote": ("missed-gap", "stock-too-soon", "gap-too-soon"),
    "canfield": ("reserve-left", "needless-building", "up-too-soon", "stock-too-soon"),
    "klondike": ("needless-building", "missed-turn-up", "first-gain"),
    "freecell": ("blind-digging", "cell-too-soon", "cells-left", "missed-gap"),
    "spider": ("missed-gap", "stock-too-soon", "mixed-suits", "missed-turn-up"),
    "yukon": ("missed-turn-up", "first-gain", "up-too-soon"),
    "forty-thieves": ("missed-gap", "stock-too-soon", "gap-too-soon"),
    "golf": ("stock-too-soon", "first-gain", "blind-digging", "needless-building"),
    "tripeaks": ("stock-too-soon", "missed-turn-up", "first-gain", "blind-digging"),
    "pyramid": ("blind-digging", "stock-too-soon", "needless-building", "first-gain"),
}
"""For each article, the habits on which it has a tip, at rules/ARTICLE.html#HABIT."""

LEAST_COST = 40
"""That of an inaccuracy. Less would name a habit in games that the coach calls faultless."""
ENOUGH_GAMES = 10
"""Over so many, even a slight habit is worth knowing."""


def costliest(faults: Iterable[tuple[str | None, int]], games: int = 1) -> Habit | None:
    """From the theme and the cost of each fault."""
    totals: Counter[Habit] = Counter()
    for theme, cost in faults:
        if theme in HABITS:
            totals[HABITS[theme]] += cost
    least = LEAST_COST if games < ENOUGH_GAMES else 0
    return next((habit for habit, cost in totals.most_common(1) if cost >= least), None)
