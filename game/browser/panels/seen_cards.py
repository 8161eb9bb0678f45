"""The dialog that shows the stock's cards that have been seen."""

from game.browser.dom import Js, clone
from game.browser.input.commands import Commands
from game.browser.panels.dialogs import Dialogs
from game.cards import UNSEEN
from game.messages import card_name, worded
from game.ui.switcher import Switcher
from game.ui.table.seen import SeenCards, has_seen_cards, seen_cards


class SeenCardsPanel:
    def __init__(self, dialogs: Dialogs, switcher: Switcher, commands: Commands) -> None:
        self._dialogs = dialogs
        self._dialog = dialogs["seen-cards"]
        self._switcher = switcher
        commands.add({"seen-cards": self._open})

    def refresh(self) -> None:
        if self._dialog.open:
            self._fill()

    def _open(self) -> None:
        session = self._switcher.session
        if has_seen_cards(session.rules, session.shown):
            self._fill()
            self._dialogs.open("seen-cards")
        else:
            session.say(worded("seen.none"))

    def _fill(self) -> None:
        session = self._switcher.session
        parts = seen_cards(session.rules, session.shown)
        self._dialog.querySelector(".parts").replaceChildren(*map(self._section, parts))

    def _section(self, part: SeenCards) -> Js:
        section = clone(self._dialog.querySelector(".part"))
        title, note, cards = section.children
        title.textContent, note.textContent, cards.hidden = part.title, part.note, not part.cards
        for place, card in enumerate(part.cards):
            item = cards.appendChild(clone(self._dialog.querySelector(".small-card")))
            label = worded("seen.back") if card == UNSEEN else card_name(card)
            if card != UNSEEN:
                item.className = f"picture-{card}"
            if place in part.comes_up:
                item.toggleAttribute("data-comes-up", True)
                label = worded("seen.lands", name=label)
            item.firstElementChild.setAttribute("aria-label", label)
        return section
