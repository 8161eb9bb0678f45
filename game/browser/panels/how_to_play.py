"""How to play: the rules in short, and the way to the articles."""

from pyscript import document

from game.browser.dom import Js
from game.browser.input.commands import Commands
from game.browser.page.site_links import link_to
from game.browser.panels.dialogs import Dialogs
from game.rules import RULE_SETS
from game.ui.switcher import Switcher


class HowToPlayPanel:
    def __init__(self, dialogs: Dialogs, switcher: Switcher, commands: Commands) -> None:
        self._dialogs = dialogs
        self._switcher = switcher
        commands.add({"how-to-play": self._open})

    def _open(self) -> None:
        rules, find = self._switcher.session.rules, self._dialogs["how-to-play"].querySelector
        find(".rule-lines").replaceChildren(*(_element("li", line) for line in rules.rule_lines()))
        # This game's own article comes first.
        others = [other.article for other in RULE_SETS.values()]
        articles = dict.fromkeys(filter(None, [rules.article, *others]))
        links = [_element("a", RULE_SETS[article].name) for article in articles]
        find(".articles").replaceChildren(*links)
        for link, article in zip(links, articles, strict=True):
            link_to(link, f"rules/{article}.html")
        find("nav").hidden = not rules.article or links[0].hidden
        self._dialogs.open("how-to-play")


def _element(tag: str, text: str) -> Js:
    element = document.createElement(tag)
    element.textContent = text
    return element
