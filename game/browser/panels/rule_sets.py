"""The choice of game."""

from game.browser.dom import filled, set_aria
from game.browser.input.commands import Commands
from game.browser.panels.dialogs import Dialogs
from game.rules import RULE_SETS
from game.ui.switcher import Switcher


class RuleSetPanel:
    def __init__(self, dialogs: Dialogs, switcher: Switcher, commands: Commands) -> None:
        self._dialogs = dialogs
        self._switcher = switcher
        commands.add({"rule-set": self._open})
        commands.add_with_value({"family": self._choose_family, "variant": self._choose_variant})

    def _choose_family(self, family: str) -> None:
        if family == self._switcher.session.rules.family:
            self._open()
        else:
            self._switcher.switch_to(self._switcher.variants[family])

    def _choose_variant(self, game: str) -> None:
        self._dialogs.close_all()
        self._switcher.switch_to(RULE_SETS[game])

    def _open(self) -> None:
        find = self._dialogs["rule-set"].querySelector
        find(".choices").replaceChildren()
        for rules in RULE_SETS.values():
            button = filled(find("template"), rules.id, rules.name, rules.tagline)
            button.toggleAttribute("data-variant", rules.id != rules.family)
            set_aria(button, "pressed", rules is self._switcher.session.rules)
            find(".choices").append(button)
        self._dialogs.open("rule-set")
