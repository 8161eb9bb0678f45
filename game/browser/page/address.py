"""The address of a page that is all board, and the browser's Back and Forward.

Whatever takes the place of the player's own game, such as Review, gets one entry in the history.
So Back leads from it to the game, and closing it takes that entry away again.
"""

from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window

from game.browser.dom import Act, Bindings, Js
from game.browser.page.site_links import with_asked_language
from game.messages import worded
from game.ui.learn.study import Study
from game.ui.links import address_of
from game.ui.switcher import Switcher

_OVER_THE_GAME = "upcard: over the game"
"""The state of such an entry."""


class Address:
    def __init__(self, bindings: Bindings, act: Act, switcher: Switcher) -> None:
        self._act = act
        self._switcher = switcher
        self._shown = ""
        self._was_own_game = False
        self._is_going_back = False
        bindings.listen(window, "popstate", self._on_travel)
        bindings.listen(window, "pageshow", self._on_show)

    def follow(self) -> None:
        """After the table has changed."""
        session = self._switcher.session
        address = session.address if isinstance(session, Study) else address_of(session)
        address = address or self._shown
        is_own_game, history = self._switcher.play is not None, window.history
        is_shown = (address, is_own_game) == (self._shown, self._was_own_game)
        if not address or is_shown or self._is_going_back:
            return
        title = "page.puzzles" if "puzzle=" in address else "page.title"
        with suppress(JsException):  # A sandboxed frame may not change its address.
            if is_own_game and history.state == _OVER_THE_GAME:
                self._is_going_back = True
                history.back()
                return
            if self._was_own_game and not is_own_game:
                history.pushState(_OVER_THE_GAME, "", with_asked_language(address))
            else:
                history.replaceState(history.state, "", with_asked_language(address))
        document.title = worded(title, game=session.rules.title)
        self._shown, self._was_own_game = address, is_own_game

    def _on_travel(self, event: Js) -> None:
        is_players_doing, self._is_going_back = not self._is_going_back, False
        is_forward = event.state == _OVER_THE_GAME
        self._shown, self._was_own_game = "", not is_forward
        if is_players_doing:
            self._act(self._switcher.go_forward if is_forward else self._switcher.go_home)
        self.follow()

    def _on_show(self, event: Js) -> None:
        if event.persisted:
            self._act(self._switcher.come_back)
