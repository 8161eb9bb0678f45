"""The Today card. It heads the menu, and has a dialog of its own for when it is offered."""

from game.browser.dom import Js
from game.browser.input.commands import Commands
from game.browser.page.site_links import link_to
from game.browser.panels.dialogs import Dialogs
from game.messages import worded
from game.ui.learn.puzzle_set import MISTAKES
from game.ui.links import puzzle_address
from game.ui.progress.today import today_for
from game.ui.switcher import Switcher


class TodayPanel:
    def __init__(self, dialogs: Dialogs, switcher: Switcher, commands: Commands) -> None:
        self._dialogs = dialogs
        self._switcher = switcher
        self._card = dialogs["menu"].querySelector(".today-card")
        commands.add({"today": self._open, "decline-today": switcher.withdraw_today})

    def prepare_menu(self) -> None:
        self._fill_in(self._dialogs["menu"])

    def refresh(self) -> None:
        """A game that is graded meanwhile may bring mistakes."""
        if self._dialogs["today"].open:
            self._fill()

    def _open(self) -> None:
        self._switcher.withdraw_today()
        self._fill_in(self._dialogs["today"])
        self._dialogs.open("today")

    def _fill_in(self, dialog: Js) -> None:
        dialog.prepend(self._card)
        self._fill()

    def _fill(self) -> None:
        rules, find = self._switcher.session.rules, self._card.querySelector
        today = today_for(self._switcher.record, rules)
        find("#todays-state").textContent = today.deal
        find("#todays-state").toggleAttribute("data-played", today.is_played)
        find("#puzzle-state").textContent = today.puzzle
        find("#puzzle-state").toggleAttribute("data-played", today.is_solved)
        find("#mistakes-state").textContent = worded("today.due", count=today.mistakes_due)
        find(".run").textContent = today.run
        link_to(find("[data-link=puzzle]"), puzzle_address(rules, "today"))
        link_to(find("[data-link=calendar]"), f"daily.html?game={rules.id}")
        mistakes = find("[data-link=mistakes]")
        link_to(mistakes, puzzle_address(rules, MISTAKES))
        mistakes.hidden = mistakes.hidden or not today.mistakes_due
