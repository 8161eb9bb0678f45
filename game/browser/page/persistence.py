"""Asking the browser not to evict the record."""

from contextlib import suppress

import upcard_host
from pyodide.ffi import JsException
from pyscript import document, window

from game.browser.dom import Js
from game.records.storage import Storage

_ASKED = "asked-to-keep"


def ask_to_keep(element: Js, storage: Storage) -> None:
    """Firefox puts the question to the player. So it is asked once, and never on a host's page."""
    if _is_our_page(element) and not storage.text(_ASKED) and storage.try_write(_ASKED, {}):
        with suppress(AttributeError, JsException):
            window.navigator.storage.persist().catch(window.Boolean)  # A refusal is no error.


def _is_our_page(element: Js) -> bool:
    if window.top != window or element.hasAttribute("preview"):
        return False
    manifest = document.querySelector("link[rel=manifest]")
    has_our_manifest = manifest and manifest.href == f"{upcard_host.siteRoot}manifest.webmanifest"
    return bool(has_our_manifest or element.hasAttribute("page"))
