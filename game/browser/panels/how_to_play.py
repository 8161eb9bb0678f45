"""How to play: the rules in short, and the way to the articles."""

from game.browser.dom import list_item
from game.browser.input.commands import Commands
from game.browser.page.site_links import link_to
from game.browser.panels.dialogs import Dialogs
from game.ui.switcher import Switcher


class HowToPlayPanel:
    def __init__(self, dialogs: Dialogs, switcher: Switcher, commands: Commands) -> None:
        self._dialogs = dialogs
        self._switcher = switcher
        commands.add({"how-to-play": self._open})

    def _open(self) -> None:
        rules, find = self._switcher.session.rules, self._dialogs["how-to-play"].querySelector
        find(".rule-lines").replaceChildren(*map(list_item, rules.rule_lines()))
        own, others = find(".articles").children
        own.textContent = rules.article_name
        link_to(own, f"rules/{rules.article}.html" if rules.article else "")
        link_to(others, "rules/index.html")
        find("nav").hidden, find("nav h3").hidden = others.hidden, own.hidden
        self._dialogs.open("how-to-play")
