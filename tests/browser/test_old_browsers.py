"""Chromium with features taken away. tests/other_browsers has real old browsers."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.driver import MOTION
from tests.helpers import winning
from tools.loopback import SITE, Loopback

DEAL, WIN = winning("aces-up")
# What Safari 16.4, Chrome 112 or Firefox 112 lacks, and a program like this one might reach for.
TOO_NEW = """AbortSignal.any Array.fromAsync Array.prototype.toReversed Array.prototype.toSorted
    Array.prototype.toSpliced Array.prototype.with ArrayBuffer.prototype.transfer
    CSS.registerProperty Document.prototype.startViewTransition Element.prototype.checkVisibility
    Element.prototype.computedStyleMap Element.prototype.moveBefore Element.prototype.setHTMLUnsafe
    HTMLDialogElement.prototype.closedBy HTMLDialogElement.prototype.requestClose Intl.Segmenter
    Iterator.prototype.filter Iterator.prototype.map Iterator.prototype.toArray Map.groupBy
    Navigator.prototype.userActivation Object.groupBy Promise.try Promise.withResolvers
    RegExp.escape Set.prototype.difference Set.prototype.intersection Set.prototype.union
    URL.canParse URL.parse URLSearchParams.prototype.size Uint8Array.fromBase64
    WebAssembly.JSTag WebAssembly.Suspending WebAssembly.promising window.CloseWatcher
    window.DecompressionStream window.Temporal window.navigation window.requestIdleCallback
    window.scheduler"""
NO_POPOVERS_OR_ARIA_PROPERTIES = """for (const { prototype } of [Element, HTMLElement])
  for (const name of Object.keys(prototype))
    if (/^aria|^role$|popover/i.test(name)) delete prototype[name];"""
TOO_OLD = "This browser is too old for Upcard, which needs Safari 16.4, Chrome 112 or Firefox 112"
NO_WEBASSEMBLY = "Upcard needs WebAssembly, which is turned off in this browser"
PLACES = """(board) => [...board.shadowRoot.querySelectorAll(".pile, .card")]
  .flatMap((element) => Object.values(element.getBoundingClientRect().toJSON()))"""


def without(names):
    return "".join(f"delete {name};" for name in names.split())


def test_a_game_is_hinted_won_and_reviewed_with_only_what_the_oldest_browsers_have(visit):
    script = without(TOO_NEW) + NO_POPOVERS_OR_ARIA_PROPERTIES
    board = visit(f"?game=aces-up&deal={DEAL}", script=script, **MOTION)
    expect(board.button("Aces Up")).to_have_attribute("aria-pressed", "true")
    expect(board.find(".column [role=button][aria-label][data-card]")).to_have_count(4)
    board.choose("Settings")
    board.page.keyboard.press("Escape")
    board.click("Hint")
    expect(board.find("[data-hint=from]")).to_be_visible()
    board.play(WIN[:3])
    board.page.keyboard.press("u")
    board.hurry(WIN[2:])
    board.ready("won").click("Review")
    expect(board.find(".aside h2")).to_contain_text("Accuracy")
    visit("daily.html", page=board.page, state=None)
    expect(board.page.locator("upcard-calendar")).to_have_attribute("data-state", "ready")
    board.page.goto((SITE / "upcard-offline.html").as_uri())
    board.ready()


def test_the_layout_is_the_same_without_registered_properties(visit):
    tall = "KS QH JS TH 9S 8H 7S 6H 5S 4H / 2C / 3D / -; stock 4C 5C; waste 7D 8D 9D; base A"
    address = f"?game=canfield&position={tall}"
    boards = visit(address), visit(address, script=without("CSS.registerProperty"))
    for width, height in [(390, 844), (844, 390), (1280, 800)]:
        for board in boards:
            board.page.set_viewport_size({"width": width, "height": height})
            expect(board.find(".reserve .tag")).to_have_css("opacity", "0")
            expect(board.find(".stock .tag")).to_have_css("opacity", "1")
        new, old = (board.element.evaluate(PLACES) for board in boards)
        assert old == pytest.approx(new, abs=0.1)


@pytest.mark.parametrize(
    ("script", "sentence"),
    [
        (without("window.WebAssembly"), NO_WEBASSEMBLY),
        (
            without("ShadowRoot.prototype.adoptedStyleSheets Document.prototype.adoptedStyleSheets")
            + "window.CSSStyleSheet = function () { throw new TypeError('Illegal constructor') }",
            TOO_OLD,
        ),
        (without("HTMLElement.prototype.inert window.DecompressionStream"), TOO_OLD),
        ("CSS.supports = () => false", TOO_OLD),
    ],
    ids=["no WebAssembly", "Safari 16.3", "Firefox 111", "Chrome 104"],
)
def test_a_browser_that_cannot_play_is_told_why_everywhere(
    new_page, site, tmp_path, script, sentence
):
    (tmp_path / "index.html").write_text(
        f"""<!doctype html><link rel="icon" href="data:,">
        <script type="module" src="{site.url}embed.js"></script><upcard-game load="click">"""
    )
    page = new_page(script=script)
    with Loopback(tmp_path) as host:
        ours = [site.url + name for name in ("index.html", "embed.html", "daily.html")]
        for address in [*ours, host.url, (SITE / "upcard-offline.html").as_uri()]:
            page.goto(address)
            element = page.locator("upcard-game, upcard-calendar")
            expect(element).to_have_attribute("data-state", "error")
            expect(element.get_by_text(sentence)).to_be_in_viewport()
            expect(element.get_by_role("button")).to_have_count(0)


@pytest.mark.parametrize("path", ["index.html", "embed.html", "daily.html", "embedding.html"])
def test_a_browser_without_modules_is_told_by_the_style_sheet(visit, new_page, path):
    def as_if_unsupported(route):
        css = route.fetch().text().replace("@supports", "@unknown")
        route.fulfill(body=css, content_type="text/css")

    page = new_page(java_script_enabled=False)
    shown = page.locator("main").aria_snapshot
    visit(path, page=page, state=None)
    assert "too old" not in shown()
    page.route("**/*.css", as_if_unsupported)
    page.reload()
    assert "This browser is too old for these cards." in shown()


@pytest.mark.parametrize("pattern", ["embed.js", "assets/embed-*.js", "assets/daily-*.js"])
def test_the_scripts_that_say_so_can_be_read_by_browsers_of_2019(pattern):
    (script,) = SITE.glob(pattern)
    esbuild = shutil.which("esbuild", path=SITE.parents[1] / "node_modules/.bin")

    def rewritten_for(target):
        early = ["--supported:dynamic-import=true", "--supported:import-meta=true"]
        return subprocess.check_output([esbuild, script, f"--target={target}", *early])

    assert rewritten_for("es2019") == rewritten_for("esnext")
