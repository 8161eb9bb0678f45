"""Other deals: choosing one by its number, or by its kind."""

from game.browser.dom import Act, Bindings, Js, set_aria
from game.browser.input.commands import Commands
from game.browser.panels.dialogs import Dialogs
from game.deals import means_today, parse_deal
from game.errors import InputError
from game.records.statistics.results import DEAL_KINDS
from game.records.store.checks import one_of
from game.ui.play.own_games import kinds_on_offer
from game.ui.switcher import Switcher


class DealPanels:
    def __init__(
        self, dialogs: Dialogs, bindings: Bindings, act: Act, switcher: Switcher, commands: Commands
    ) -> None:
        self._dialogs = dialogs
        self._act = act
        self._switcher = switcher
        self._field = dialogs["choose-deal"].querySelector("input")
        self._problem = dialogs["choose-deal"].querySelector(".problem")
        commands.add(
            {
                "choose-deal": self._ask_for_number,
                "play-typed-deal": self._play_typed_deal,
                "other-deals": self._open,
            }
        )
        commands.add_with_value({"deal-kind": self._choose_kind})
        bindings.listen(self._field, "keydown", self._on_key)

    def _ask_for_number(self) -> None:
        self._field.value = self._problem.textContent = ""
        self._dialogs.open("choose-deal")

    def _play_typed_deal(self) -> None:
        typed = self._field.value
        try:
            deal = parse_deal(typed, self._switcher.record.system.today())
        except InputError as error:
            self._problem.textContent = str(error)
            self._field.focus()
        else:
            self._dialogs.close("choose-deal")
            self._switcher.ask_for(deal, as_today=means_today(typed))

    def _on_key(self, event: Js) -> None:
        # There is no form, because a sandboxed frame would never submit it.
        if getattr(event, "key", "") == "Enter" and not event.isComposing:
            event.preventDefault()
            self._act(self._play_typed_deal)

    def _open(self) -> None:
        offered = kinds_on_offer(self._switcher.session.rules)
        chosen = self._switcher.record.settings["deals"]
        for button in self._dialogs["other-deals"].querySelectorAll("[data-command=deal-kind]"):
            button.hidden = button.value not in offered
            set_aria(button, "pressed", button.value == (chosen if chosen in offered else "any"))
        self._dialogs.open("other-deals")

    def _choose_kind(self, kind: str) -> None:
        self._dialogs.close_all()
        self._switcher.new_game(one_of(kind, "kind", DEAL_KINDS), from_now_on=True)
