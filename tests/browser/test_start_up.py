import fnmatch
import gzip
import io
import json
import re
import time
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.bad_hosts import hold
from tests.browser.driver import IPHONE
from tests.helpers import Device, make, winning
from tools.loopback import SITE

DEAL, WIN = winning("aces-up")
ACES_UP = f"?game=aces-up&deal={DEAL}"
# Python's calls into C go through a small module that tests types as only wasm-gc can.
NOTE_TRAMPOLINE = """window.usesTrampoline = false;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(maker, values) {
    const instance = new maker(...values);
    usesTrampoline ||= "trampoline_call" in instance.exports;
    return instance;
  },
});"""
FETCHED_BY_THE_PAGE = "performance.getEntriesByType('resource').map((entry) => entry.name)"
FOLLOWING = re.compile("/(courts|later|weights)-")


def gzipped_sizes(site):
    paths = {path.partition("?")[0] for path in site.requests if not FOLLOWING.search(path)}
    return {path: len(gzip.compress((SITE / path).read_bytes(), 6)) for path in paths}


def test_at_most_5_3_mb_come_before_the_first_move_asked_for_at_once_after_the_board(visit, site):
    board_arrives = hold(site, "/board-")
    board = visit(state=None, wait_until="commit")
    expect(board.element).to_have_attribute("data-state", "loading")
    early = gzipped_sizes(site)
    pictures = sum(size for path, size in early.items() if "/steps-" in path)
    assert sum(early.values()) - pictures < 84_000  # With embed.js at its 40 KB.
    assert pictures < 3_500  # A newcomer's, which come beside the board.
    python_arrives = hold(site, "/(python|stdlib|game|pyscript)-")
    board_arrives.set()
    large = ("python-*.wasm", "python-*.js", "stdlib-*", "game-*", "pyscript-*")
    deadline = time.monotonic() + 60
    while not all(fnmatch.filter(site.requests, f"assets/{name}") for name in large):
        assert time.monotonic() < deadline
        board.page.evaluate("new Promise(requestAnimationFrame)")
    python_arrives.set()
    board.ready()
    # By now the service worker may have begun to store the rest of the site.
    own = " ".join([board.page.url, *board.page.evaluate(FETCHED_BY_THE_PAGE)])
    sizes = gzipped_sizes(site)
    assert 5_000_000 < sum(sizes[path] for path in sizes if path in own) <= 5_300_000


def test_an_iphone_is_kept_from_the_webassembly_that_crashes_ios_18(visit):
    assert visit(script=NOTE_TRAMPOLINE).page.evaluate("usesTrampoline")
    board = visit(ACES_UP, script=NOTE_TRAMPOLINE, user_agent=IPHONE)
    board.play(WIN[:2])
    assert not board.page.evaluate("usesTrampoline")


def names_in(asset):
    (packed,) = SITE.glob(f"assets/{asset}-*.bin")
    return zipfile.ZipFile(io.BytesIO(gzip.decompress(packed.read_bytes()))).namelist()


def test_the_engines_come_later_and_the_library_and_the_command_line_never():
    first, later = names_in("game"), names_in("later")
    assert "game/browser/app.pyc" in first
    for name in ("advice/hints/", "advice/coach/", "advice/in_suit/solver", "ui/learn/puzzle."):
        assert fnmatch.filter(later, f"game/{name}*")
        assert not fnmatch.filter(first, f"game/{name}*")
    assert [name for name in first + later if name.startswith(("game/cli/", "game/library/"))] == []


def test_a_game_and_the_guided_game_go_on_while_the_engines_are_still_on_their_way(visit, site):
    engines_arrive = hold(site, "/later-")
    board = visit(ACES_UP)
    board.hurry(WIN)
    board.ready("won").expect_stats(won=1)
    for command in ("statistics", "how-to-play", "lesson"):
        board.find(f"[data-command={command}]").first.dispatch_event("click")
    expect(board.find("[data-hint], [data-mark]").first).to_be_visible()
    board = visit(ACES_UP.replace("aces-up", "acme"), page=board.page)
    board.click("Hint")
    expect(board.find(".thinking")).to_be_visible()
    engines_arrive.set()
    expect(board.find("[data-hint=from]")).to_be_visible()


def test_a_returning_player_sees_their_cards_and_can_tap_before_python_is_up(visit, site):
    board = visit(ACES_UP)
    board.play(WIN[:2])
    release = hold(site, "/stdlib-")  # In a new profile, which has nothing cached.
    board = visit(stored=board.stored(), state=None, wait_until="commit")
    expect(board.card(WIN[3][:2])).to_be_visible()
    place = board.point(board.card(WIN[3][:2]))
    board.tap(board.card(WIN[2][:2]))
    expect(board.element).to_have_attribute("data-state", "loading")
    expect(board.card(WIN[2][:2]).locator(".face")).to_have_css("outline-style", "solid")
    expect(board.element.get_by_role("progressbar")).to_be_visible()
    release.set()
    board.ready().expect_moves(WIN[:3])
    assert board.point(board.card(WIN[3][:2])) == place
    expect(board.find("[data-tapped]")).to_have_count(0)
    expect(board.find(".felt")).to_have_attribute("data-by-pointer", "")  # So no focus ring shows.


@pytest.mark.parametrize(("name", "dialog"), [("More", "menu"), ("How to play", "how-to-play")])
def test_a_tap_on_a_buttons_icon_while_python_starts_is_played(visit, site, name, dialog):
    device = Device()
    make(device.tab("aces-up", DEAL), WIN[:2])
    release = hold(site, "/stdlib-")
    board = visit(ACES_UP, stored=device.store, state=None)
    for each in ("Undo", name):
        board.button(each).locator("svg").click()
    release.set()
    board.ready().expect_moves(WIN[:1])
    expect(board.dialog).to_have_class(dialog)


def test_a_start_that_fails_half_way_says_so_plainly_and_leaves_nothing_behind(visit, complaints):
    fail_once = """const { observe } = IntersectionObserver.prototype;
    IntersectionObserver.prototype.observe = function (element) {
      if (element.localName !== "upcard-game" || self.failed) return observe.call(this, element);
      self.failed = true;
      throw new Error("Out of order");
    };"""
    board = visit("?game=acme&deal=5", script=fail_once, state="error")
    assert "Traceback" not in board.find(".failure").inner_text()
    board.find(".failure summary").click()
    expect(board.find(".failure pre")).to_contain_text("Out of order")
    board.click("Try again")
    board.ready().play("d")
    assert ["Out of order" in complaint for complaint in complaints] == [True]
    complaints.clear()
    board.page.keyboard.press("Space")
    board.expect_moves(["d", "d"])
    saves = [json.loads(text) for key, text in board.stored().items() if ":game:" in key]
    assert [save["steps"] for save in saves] == [["d", "d"]]
