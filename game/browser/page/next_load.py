"""What the next load of a page needs to show this table again: a bookmark and a preview."""

from pyscript import window

from game.browser.dom import Js
from game.browser.web_storage import WebStorage
from game.cards import CODES, UNSEEN
from game.messages import ENGLISH, speaking
from game.records.store.storage import Entry, Storage
from game.ui.play.own_game import Play
from game.ui.request import Request
from game.ui.screen import Screen
from game.ui.screen.table import worded_figures
from game.ui.switcher import Switcher
from game.ui.table.picture import picture_of

_PREVIEW_TEXTS = ("deal", "time", "moves", "left", "stock", "reserve", "base")


def is_reload() -> bool:
    """Going back to a page counts too."""
    visits = window.performance.getEntriesByType("navigation")
    return any(visit.type in ("reload", "back_forward") for visit in visits)


class NextLoad:
    def __init__(self, element: Js, request: Request) -> None:
        self._is_full_board = element.getAttribute("page") in ("full", "puzzles")
        # Each tab has its own sessionStorage, which outlasts a reload.
        self._tab = Storage({} if element.hasAttribute("preview") else WebStorage("sessionStorage"))
        self._request = request
        self._bookmark_name: str | None = self._name_for_bookmark()

    def bookmark(self) -> Entry | None:
        return self._tab.read(self._name_for_bookmark()) if is_reload() else None

    def release(self) -> None:
        """The element has left the page. One that takes its place starts afresh."""
        self._keep_bookmark(None)

    def follow(self, request: Request) -> None:
        """The element's attributes have changed."""
        self._request = request

    def prepare(self, switcher: Switcher, screen: Screen) -> None:
        self._keep_bookmark(switcher.bookmark())
        if switcher.play:
            self._keep_preview(switcher, switcher.play, screen)

    def _name_for_bookmark(self) -> str:
        parts = () if self._is_full_board else self._request
        attributes = "|".join(part or "" for part in parts)
        return f"bookmark:{window.location.pathname}{window.location.search}{attributes}"

    def _keep_bookmark(self, bookmark: Entry | None) -> None:
        if self._bookmark_name:
            self._tab.remove(self._bookmark_name)
            self._bookmark_name = None
        if bookmark:
            self._bookmark_name = self._name_for_bookmark()
            self._tab.try_write(self._bookmark_name, bookmark)

    def _keep_preview(self, switcher: Switcher, play: Play, screen: Screen) -> None:
        """static/js/board/preview.js shows this at the next visit, while Python starts."""
        storage, name = switcher.record.storage, f"picture:{play.rules.id}"
        if not play.attempt.is_untouched:
            piles = {
                pile: " ".join("?" if card == UNSEEN else CODES[card] for card in cards)
                for pile, cards in picture_of(play.rules, play.shown).items()
            }
            texts = {field: screen.texts[field] for field in _PREVIEW_TEXTS}
            with speaking(ENGLISH):  # What is stored is the same in every language.
                texts |= worded_figures(switcher)
            storage.try_write(name, {"piles": piles, "texts": texts})
        elif self._is_full_board or _deal_of(storage.read(name)) == screen.texts["deal"]:
            storage.remove(name)  # Any other picture may be of a game that another board resumes.


def _deal_of(picture: Entry | None) -> object:
    texts = (picture or {}).get("texts")
    return texts.get("deal") if isinstance(texts, dict) else None
