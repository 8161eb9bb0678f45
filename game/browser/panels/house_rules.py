"""The House rules dialog: a field for each option of the game that is on the table."""

from pyscript import window

from game.browser.dom import Bindings, Js, clone, list_item
from game.browser.input.commands import Commands
from game.browser.panels.dialogs import Dialogs
from game.messages import worded
from game.rules import Rules, offered_in
from game.rules.house import parse_house_rules, written
from game.ui.house_rules import Field, fields_of, outcome_of
from game.ui.switcher import Switcher


class HouseRulesPanel:
    def __init__(
        self, dialogs: Dialogs, bindings: Bindings, switcher: Switcher, commands: Commands
    ) -> None:
        self._dialogs = dialogs
        self._find = dialogs["house-rules"].querySelector
        self._switcher = switcher
        self._chosen: Rules | None = None
        commands.add(
            {"house-rules": self._open, "usual-rules": self._reset, "play-house-rules": self._play}
        )
        bindings.listen(self._find(".options"), "change", lambda _event: self._follow())

    def _open(self) -> None:
        self._rules = rules = self._switcher.session.rules
        game = rules.given_name or rules.nearest.title
        self._find("h2").textContent = worded("heading.house_rules", game=game)
        self._fill(rules)
        self._dialogs.open("house-rules")

    def _reset(self) -> None:
        offered = offered_in(self._rules.relatives)
        self._fill(self._rules.nearest if self._rules.nearest in offered else offered[0])

    def _fill(self, rules: Rules) -> None:
        self._find(".options").replaceChildren(*map(self._row, fields_of(rules)))
        self._follow()

    def _row(self, field: Field) -> Js:
        row = clone(self._find("template.number" if field.choices else "template.switch"))
        label, control = row.children
        label.textContent, control.name = field.label, field.name
        for value, words in field.choices.items():
            control.add(window.Option.new(words, value, False, value == field.value))
        if not field.choices:
            control.checked = field.value == written(True)
        return row

    def _follow(self) -> None:
        typed = [
            f"{each.name}={written(each.checked) if each.type == 'checkbox' else each.value}"
            for each in self._find(".options").querySelectorAll("[name]")
        ]
        self._chosen, words = outcome_of(self._rules, parse_house_rules(typed))
        self._find(".outcome").textContent = words
        self._find(".primary").toggleAttribute("data-dimmed", self._chosen is None)
        lines = self._chosen.rule_lines() if self._chosen else []
        self._find(".rule-lines").replaceChildren(*map(list_item, lines))

    def _play(self) -> None:
        if self._chosen:
            self._dialogs.close_all()
            self._switcher.switch_to(self._chosen)
