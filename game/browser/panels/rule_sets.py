"""The choice of game."""

import upcard_host

from game.browser.dom import Js, clone, set_aria
from game.browser.input.commands import Commands
from game.browser.panels.dialogs import Dialogs
from game.messages import worded
from game.rules import FAMILIES, Rules, find_rules, offered_in
from game.ui.switcher import Switcher


class RuleSetPanel:
    def __init__(self, dialogs: Dialogs, switcher: Switcher, commands: Commands) -> None:
        self._dialogs = dialogs
        self._find = dialogs["rule-set"].querySelector
        self._switcher = switcher
        self._buttons: dict[Rules, Js] = {}
        commands.add({"rule-set": self._open})
        commands.add_with_value({"family": self._choose_from_bar, "variant": self._choose})

    def _choose_from_bar(self, pill: str) -> None:
        rules = self._switcher.bar_games[0 if pill == "first" else 1]
        if rules is self._switcher.session.rules:
            self._open()
        else:
            self._switcher.switch_to(rules)

    def _choose(self, game: str) -> None:
        self._dialogs.close_all()
        self._switcher.switch_to(find_rules(game))

    def _open(self) -> None:
        record, on_table = self._switcher.record, self._switcher.session.rules
        if not self._buttons:
            self._add_families()
        for rules in dict.fromkeys([*record.playable_rule_sets(), on_table]):
            begun = sum(1 for _ in record.saves.summaries(rules))
            if rules not in self._buttons and not (begun or rules is on_table):
                continue  # House rules that were tried once.
            button = self._buttons.get(rules) or self._add_button(rules)
            button.lastElementChild.textContent = (
                worded("deal.in_progress", count=begun) if begun else ""
            )
            set_aria(button, "pressed", rules is on_table)
        self._dialogs.open("rule-set")
        self._buttons[on_table].focus()

    def _add_families(self) -> None:
        for family in FAMILIES:
            section = self._find(".families").appendChild(clone(self._find("template.family")))
            section.dataset.family = family.named[0].id
            section.firstElementChild.textContent = family.title
            for rules in offered_in(family):
                self._add_button(rules)

    def _add_button(self, rules: Rules) -> Js:
        button = self._buttons[rules] = clone(self._find("template.game"))
        picture, name, tagline, _ = button.children
        button.value = rules.id
        name.textContent, tagline.textContent = rules.title, rules.subtitle
        self._find(f"[data-family={rules.family}]").append(button)
        upcard_host.drawThumbnail(picture, rules.id)
        return button
