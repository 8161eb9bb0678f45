"""Keeping the record from a browser that would clear it: by asking, or by telling the player."""

from contextlib import suppress

import upcard_host
from pyodide.ffi import JsException
from pyscript import document, window

from game.browser.dom import Js
from game.ui.progress import eviction
from game.ui.switcher import Switcher


class Keeping:
    def __init__(self, element: Js, switcher: Switcher) -> None:
        self._switcher = switcher
        self._is_our_page = _is_our_page(element)
        self._agent: str = window.navigator.userAgent
        self._has_asked = False

    def follow(self, *, has_ended: bool) -> None:
        """After a session has opened or ended."""
        switcher, record = self._switcher, self._switcher.record
        if not switcher.play:
            return
        if eviction.clears_storage(self._agent) and not _is_installed():
            switcher.give_notice(eviction.warning_once(record, can_install=self._is_our_page))
        if not self._is_our_page:  # What a host's page asks of the browser is up to its owner.
            return
        is_due = has_ended or (eviction.was_asked(record) and _is_installed())
        if is_due and not self._has_asked and eviction.may_ask(record, self._agent):
            self._has_asked = True
            with suppress(AttributeError, JsException):
                window.navigator.storage.persist().catch(window.Boolean)  # A refusal is no error.


def _is_installed() -> bool:
    is_standalone = window.matchMedia("(display-mode: standalone)").matches
    return bool(is_standalone or getattr(window.navigator, "standalone", False))


def _is_our_page(element: Js) -> bool:
    if window.top != window or element.hasAttribute("preview"):
        return False
    manifest = document.querySelector("link[rel=manifest]")
    has_our_manifest = manifest and manifest.href == f"{upcard_host.siteRoot}manifest.webmanifest"
    return bool(has_our_manifest or element.hasAttribute("page"))
