"""Full screen, or the whole window where the browser does not allow that."""

from pyscript import document

from game.browser.dom import Bindings, Js
from game.messages import worded

# Only a modal dialog gets out from under a host's transforms and stacking. This one has a shadow
# root to itself, so that the board takes it for none of its own dialogs.
_WINDOW = "<dialog><slot></slot></dialog>"


class FullScreen:
    def __init__(self, element: Js, bindings: Bindings) -> None:
        self._element = element
        self._board = element.shadowRoot.querySelector(".board")
        self._window: Js = None
        self._on_refusal = bindings.proxy(lambda _error: self._fill_window())
        self._on_close = bindings.proxy(lambda _event: self._return_to_page())
        bindings.on_release(self._return_to_page)
        # A board that is its page fills its window already, and a frame cannot get out of its own.
        self._is_possible = _is_allowed() or not element.hasAttribute("page")
        for button in self._board.querySelectorAll("[data-command=full-screen]"):
            button.hidden = not self._is_possible

    def toggle(self) -> None:
        if self.leave() or not self._is_possible:
            return
        if _is_allowed():
            self._element.requestFullscreen().catch(self._on_refusal)
        else:
            self._fill_window()

    def leave(self) -> bool:
        """Say whether there was anything to leave."""
        if self._window is not None:
            self._return_to_page()
        # An iPhone has no full screen, and so no such property.
        elif getattr(self._element.getRootNode(), "fullscreenElement", None) == self._element:
            document.exitFullscreen()
        else:
            return False
        return True

    def _fill_window(self) -> None:
        if self._window is not None:
            return
        self._window = document.createElement("div")
        inside = self._window.attachShadow(mode="open")
        inside.innerHTML = _WINDOW
        inside.firstChild.setAttribute("aria-label", worded("page.window"))
        self._board.replaceWith(self._window)
        self._window.append(self._board)
        self._board.toggleAttribute("data-fills-window", True)
        inside.firstChild.onclose = self._on_close  # As by a phone's Back button.
        inside.firstChild.showModal()
        self._board.querySelector(".felt").focus()

    def _return_to_page(self) -> None:
        window, self._window = self._window, None
        if window is not None:
            window.replaceWith(self._board)
            self._board.toggleAttribute("data-fills-window", False)
            self._board.querySelector(".felt").focus(preventScroll=True)


def _is_allowed() -> bool:
    return bool(getattr(document, "fullscreenEnabled", False))
