"""A real Chromium and the built site. Any console error, or request elsewhere, fails a test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import Board, seed_storage
from tools import chromium
from tools.loopback import SITE, Loopback

expect.set_options(timeout=30_000)
LOCAL = ("http://127.0.0.1:", "file:", "blob:", "data:")
# Each test starts Python afresh and is soon over, so optimising its WebAssembly never pays. Nor
# does a test need the address bar's pop-ups. That list replaces Playwright's, so it repeats some.
FRUGAL = [
    "--js-flags=--liftoff-only",
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,MediaRouter,DialMediaRouteProvider,"
    "OptimizationHints,Translate,HttpsUpgrades,PaintHolding",
]


@pytest.fixture(scope="session")
def playwright():
    if not SITE.is_dir():
        pytest.fail("The site is not built. Run: python3 tools/dev.py test", pytrace=False)
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    with chromium.launch(playwright, FRUGAL) as launched:
        yield launched


@pytest.fixture
def site():
    with Loopback() as server:
        yield server


@pytest.fixture
def complaints():
    """A test that expects some clears them."""
    heard = []
    yield heard
    assert heard == []


@pytest.fixture
def watch(complaints):
    def watched(context):
        context.set_default_timeout(30_000)
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        context.on("console", lambda line: line.type == "error" and complaints.append(line.text))
        context.on("request", lambda it: it.url.startswith(LOCAL) or complaints.append(it.url))
        return context

    return watched


@pytest.fixture
def new_page(browser, watch, site):
    """It asks for the site so as to close before it: a page may still be fetching Hint."""
    contexts = []

    def opened(*, stored=None, script=None, **options):
        options.setdefault("viewport", {"width": 1280, "height": 800})
        # Drawing animations is most of the cost, so only tests that ask for MOTION have them.
        options.setdefault("reduced_motion", "reduce")
        context = watch(browser.new_context(**options))
        contexts.append(context)
        if stored:
            seed_storage(context, stored)
        if script:
            context.add_init_script(script)
        return context.new_page()

    yield opened
    for context in contexts:
        context.close()


@pytest.fixture
def visit(new_page, site):
    """Open a page of the site, in a new browser profile unless a page is given."""

    def visited(path="index.html", *, page=None, state="playing", wait_until="load", **options):
        page = page or new_page(**options)
        page.goto(
            site.url + (f"index.html{path}" if path.startswith("?") else path),
            wait_until=wait_until,
        )
        board = Board(page, touch=options.get("has_touch", False))
        return board.ready(state) if state else board

    visited.site = site
    return visited
