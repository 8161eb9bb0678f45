"""Links from a board to the rest of its site."""

import upcard_host
from pyscript import window

from game.browser.dom import Js
from game.ui.links import article_in_language

_PAGES_THAT_SHOW_THE_RECORD = ("daily.html", "puzzles.html")


def link_to(anchor: Js, page: str) -> None:
    """Point at a page of the site, if there is one. A host's page is never left for it."""
    if page.startswith("rules/"):
        page, anchor.hreflang = article_in_language(page)
    elif page:
        page = with_asked_language(page)
    name, _, query = page.partition("?")
    if not upcard_host.siteRoot:  # The single file has no pages, but it has the puzzles.
        anchor.hidden = name != "puzzles.html"
        anchor.href = f"?{query}" if "puzzle=" in query else f"?puzzle=next&{query}"
        return
    would_contradict = name in _PAGES_THAT_SHOW_THE_RECORD and not _shares_the_sites_record()
    anchor.hidden = not page or would_contradict or upcard_host.isSandboxed
    anchor.href = upcard_host.siteRoot + page
    is_own_page = anchor.getRootNode().host.getAttribute("page") in ("full", "puzzles")
    anchor.target = "" if is_own_page else "_blank"


def with_asked_language(address: str) -> str:
    """A language that the address asked for lasts through a reload, and on to our other pages."""
    return f"{address}&lang={code}" if (code := upcard_host.languageInAddress) else address


def _shares_the_sites_record() -> bool:
    """A board in another site's page or frame has a storage of its own."""
    is_site = upcard_host.siteRoot.startswith(f"{window.origin}/")
    # A frame sees the element that holds it only if the two have the same origin.
    return bool(is_site and (window.top == window or window.frameElement))


def board_url() -> str:
    """Empty in a single file that was not told the site's address."""
    root: str = upcard_host.siteRoot or upcard_host.publicRoot
    return f"{root}index.html" if root else ""
