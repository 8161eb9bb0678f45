"""The part of Statistics that names the player's costliest habit, and leads on from it."""

from game.browser.dom import Js, filled
from game.browser.page.site_links import link_to
from game.messages import worded
from game.rules import Rules
from game.ui import words
from game.ui.links import puzzle_address, tip_address
from game.ui.progress.habit import CostliestHabit

_MOST_EXAMPLES = 3


def show_habit(section: Js, rules: Rules, found: CostliestHabit | None) -> None:
    section.hidden = found is None
    if found is None:
        return
    find, habit = section.querySelector, found.habit
    find("b").textContent = words.habit_name(habit)
    find(".advice").textContent = words.habit_advice(habit)
    find(".times").textContent = found.words
    buttons = [
        filled(
            find("template"),
            f"{result.id} {slip.worst_at}",
            worded("trend.example", number=number),
        )
        for number, (result, slip) in enumerate(found.examples[:_MOST_EXAMPLES], 1)
    ]
    find(".examples").replaceChildren(*buttons)
    link_to(find("[data-link=practice]"), puzzle_address(rules, habit))
    link_to(find("[data-link=tip]"), tip_address(rules, habit))
