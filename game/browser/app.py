"""The page's one application: the record that all boards share, and the boards themselves."""

import asyncio
import traceback
from itertools import count

import upcard_host
from pyodide.ffi import JsException, to_js
from pyscript import document, window

from game.browser import later_code
from game.browser.board import Board
from game.browser.calendar import Calendar
from game.browser.chores import Chores
from game.browser.dom import Bindings, Js
from game.browser.language import language_of
from game.browser.page.snippet_checker import SnippetChecker
from game.browser.web_storage import WebStorage
from game.messages import speaking
from game.puzzles import offered_puzzles, provide_puzzles
from game.records.record import Record
from game.records.store.storage import PREFIX, Storage
from game.records.system import System
from game.ui.request import Request

# Not the caches: a tab that followed one would write its own, and the two would never stop.
_WORTH_FOLLOWING = tuple(
    PREFIX + name
    for name in (
        "game:",
        "results:",
        "uncounted:",
        "accuracies:",
        "mistakes:",
        "slips:",
        "puzzles:",
        "settings",
    )
)


class App:
    def __init__(self) -> None:
        system = System(now=lambda: window.Date.now() / 1000)
        self._bindings = bindings = Bindings(traceback.print_exception)
        later = Chores(bindings, self._share_news).add
        self._record = Record(Storage(WebStorage("localStorage")), system, later)
        self._boards: dict[int, Board] = {}
        self._put_aside: dict[int, Board] = {}
        self._language_setting = self._record.settings["language"]
        self._calendars: list[Calendar] = []
        self._ids = count(1)
        self._checker: SnippetChecker | None = None
        bindings.listen(window, "storage", self._on_storage)
        bindings.listen(window, "pageshow", lambda _event: self._share_news())
        bindings.listen(window, "pagehide", lambda _event: self._record.storage.write_held())
        bindings.listen(document, "visibilitychange", self._on_visibility)

    async def prepare(self, request: Js) -> str:
        """Fetch what a board needs before it can open. Returns what went wrong, if anything."""
        asked = _read(request)
        try:
            if asked.goal or asked.puzzle:
                await later_code.load()
            if asked.puzzle:
                await _load_puzzles()
        except JsException as error:
            return str(error.message)
        return ""

    def attach(self, element: Js, request: Js, early_taps: Js, code: str, heir_to: int) -> int:
        """`heir_to` is the number of a board that `hand_on` has put aside, or 0."""
        number, asked, earlier = next(self._ids), _read(request), self._put_aside.pop(heir_to, None)
        # A preview plays with a record of its own, which lasts as long as it does.
        is_preview = element.hasAttribute("preview")
        record = Record(Storage({}), self._record.system) if is_preview else self._record
        with speaking(language_of(code)):
            self._boards[number] = Board(
                element, record, asked, list(early_taps), self._share_news, earlier
            )
        if number == 1:  # Begun sooner, it would keep a player with a long record waiting.
            Chores(self._bindings).add(self._record.storage.copying())
        return number

    def reopen(self, number: int, request: Js) -> None:
        with speaking(self._boards[number].language):
            self._boards[number].reopen(_read(request))

    def detach(self, number: int) -> None:
        self._boards.pop(number).release()

    def hand_on(self, number: int) -> None:
        self._put_aside[number] = self._boards[number]
        self.detach(number)

    def show_calendar(self, element: Js, game: str, code: str) -> None:
        with speaking(language_of(code)):
            self._calendars.append(Calendar(element, self._record, game))

    def check_snippet(self, request: Js, on_answer: Js) -> None:
        """Call `prepare` first."""
        self._checker = self._checker or SnippetChecker(self._bindings, self._record.system)
        self._checker.start(_read(request), on_answer)

    def _on_storage(self, event: Js) -> None:
        key = event.key
        if not isinstance(key, str):  # Storage was cleared.
            self._share_news()
            return
        self._record.note_change(key)
        if key.startswith(_WORTH_FOLLOWING):
            self._share_news()

    def _on_visibility(self, _event: Js) -> None:
        self._record.storage.write_held()
        for board in self._boards.values():
            with speaking(board.language):
                board.on_visibility()

    def _share_news(self, source: Board | None = None) -> None:
        """Something was stored, by a board of this page or by another tab."""
        for board in self._boards.values():
            if board is not source:
                with speaking(board.language):
                    board.follow_record()
        for calendar in self._calendars:
            with speaking(calendar.language):
                calendar.paint()
        if self._record.settings["language"] != self._language_setting:
            self._language_setting = self._record.settings["language"]
            upcard_host.chooseLanguage(self._language_setting)


async def _load_puzzles() -> None:
    games = offered_puzzles()
    downloads = [upcard_host.fetchAsset(f"puzzles-{game}.txt") for game in games]
    for game, buffer in zip(games, await asyncio.gather(*downloads), strict=True):
        provide_puzzles(game, buffer.to_bytes())


def _read(fields: Js) -> Request:
    given = fields.to_py()
    return Request(*(given.get(name) for name in Request._fields))


def start() -> None:
    app = App()
    offered = {
        "prepare": app.prepare,
        "attach": app.attach,
        "reopen": app.reopen,
        "detach": app.detach,
        "handOn": app.hand_on,
        "showCalendar": app.show_calendar,
        "checkSnippet": app.check_snippet,
    }
    upcard_host.offer(to_js(offered, dict_converter=window.Object.fromEntries))
