import fnmatch
import gzip
import io
import re
import time
import zipfile
from threading import Event

import pytest
from playwright.sync_api import expect

from tests.helpers import winning
from tools.loopback import SITE

DEAL, WIN = winning("aces-up")
ACES_UP = f"?game=aces-up&deal={DEAL}"
IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.5 Mobile/15E148 Safari/604.1"
)
# Python's calls into C go through a small module that tests types as only wasm-gc can.
NOTE_TRAMPOLINE = """window.usesTrampoline = false;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(maker, values) {
    const instance = new maker(...values);
    usesTrampoline ||= "trampoline_call" in instance.exports;
    return instance;
  },
});"""
FOLLOWING = re.compile("/(courts|later|weights)-")


def hold(site, name):
    """Keep a file back until the event that is returned is set."""
    release = Event()
    site.fault = lambda handler: re.search(name, handler.path) and not release.wait(120)
    return release


def gzipped_sizes(site):
    paths = {path.partition("?")[0] for path in site.requests if not FOLLOWING.search(path)}
    return {path: len(gzip.compress((SITE / path).read_bytes(), 6)) for path in paths}


def test_at_most_5_3_mb_come_before_the_first_move_asked_for_at_once_after_the_board(visit, site):
    board_arrives = hold(site, "/board-")
    board = visit(state=None, wait_until="commit")
    expect(board.element).to_have_attribute("data-state", "loading")
    assert sum(gzipped_sizes(site).values()) < 80_000
    python_arrives = hold(site, "/(python|stdlib|game|pyscript)-")
    board_arrives.set()
    large = ("python-*.wasm", "python-*.js", "stdlib-*", "game-*", "pyscript-*")
    deadline = time.monotonic() + 60
    while not all(fnmatch.filter(site.requests, f"assets/{name}") for name in large):
        assert time.monotonic() < deadline
        board.page.evaluate("new Promise(requestAnimationFrame)")
    python_arrives.set()
    board.ready()
    assert sum(gzipped_sizes(site).values()) <= 5_300_000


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
    for name in ("advice/hints/", "advice/coach/", "advice/in_suit/solver", "ui/sessions/puzzle"):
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
    board.page.context.route("**/*", lambda route: route.continue_())  # Turns the cache off.
    release = hold(site, "/stdlib-")
    visit(page=board.page, state=None, wait_until="commit")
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


def missing(handler):
    handler.send_error(404)


def cut_short(handler):
    handler.send_response(200)
    handler.send_header("Content-Length", "1000")
    handler.end_headers()
    handler.wfile.write(bytes(1000))


@pytest.mark.parametrize(
    ("name", "fault", "cause"),
    [
        (".wasm", missing, "404 for python.wasm"),
        ("/stdlib-", cut_short, "stdlib.bin was cut short"),
        ("/board-", missing, "could not be downloaded"),
    ],
)
def test_a_bad_download_says_why_and_a_retry_recovers(visit, site, complaints, name, fault, cause):
    site.fault = lambda handler: name in handler.path and not fault(handler)
    board = visit(ACES_UP, state="error")
    expect(board.element.get_by_text(cause)).to_be_visible()
    site.fault = lambda _handler: False
    complaints.clear()
    board.element.get_by_role("button", name="Try again").click()
    board.ready().play(WIN[:1])


@pytest.mark.parametrize("name", [r"/game-", r"/python-\w+\.js"])
def test_a_stalled_download_gives_up_and_offers_a_retry(visit, site, new_page, complaints, name):
    page, release = new_page(), hold(site, name)
    page.clock.install()
    board = visit(ACES_UP, page=page, state=None, wait_until="commit")
    progress = board.find(".start progress").element_handle()
    page.wait_for_function("bar => bar.value > 0.8", arg=progress)
    while board.element.get_attribute("data-state") == "loading":
        page.clock.fast_forward(31_000)
    expect(board.ready("error").find(".cause")).to_contain_text("stalled")
    release.set()
    complaints.clear()
    board.click("Try again")
    board.ready().play(WIN[:1])


@pytest.mark.parametrize("name", ["/later-", "/weights-"])
def test_if_hint_cannot_be_fetched_it_says_so_and_tries_again(visit, site, complaints, name):
    site.fault = lambda handler: name in handler.path and not missing(handler)
    board = visit(ACES_UP)
    board.click("Hint")
    expect(board.message).to_contain_text("Help could not be loaded. The server answered 404")
    site.fault = lambda _handler: False
    complaints.clear()
    board.click("Hint")
    expect(board.find("[data-hint=from]")).to_be_visible()
