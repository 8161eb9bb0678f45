"""Whichever download fails or is damaged, the game starts or says why not, and recovers."""

import pytest
from playwright.sync_api import expect

from tests.browser.bad_hosts import cut_short, garbled, hold, mend, missing, spoil, unavailable
from tests.helpers import careless, winning

DEAL, WIN = winning("aces-up")
ACES_UP = f"?game=aces-up&deal={DEAL}"
NO_HELP = "Help could not be downloaded yet, so Upcard will keep trying."
HALVE_STORED_COPIES = """async () => {
  await navigator.serviceWorker.ready;
  const cache = await caches.open((await caches.keys()).find((it) => !it.endsWith("snapshot")));
  for (const request of await cache.keys()) {
    const response = await cache.match(request);
    const bytes = await response.arrayBuffer();
    await cache.put(request, new Response(bytes.slice(0, bytes.byteLength / 2), response));
  }
}"""


@pytest.mark.parametrize(
    ("name", "fault", "cause"),
    [
        (".wasm", missing, "404 for python.wasm"),
        (".wasm", garbled, "python.wasm arrived damaged"),
        ("/stdlib-", cut_short, "stdlib.bin was cut short"),
        ("/game-", garbled, "game.bin arrived damaged"),
        ("/pyscript-", garbled, "pyscript.js could not be downloaded"),
        ("/board-", missing, "could not be downloaded"),
        ("/puzzles-", unavailable, "The puzzles could not be downloaded: check your connection."),
    ],
)
def test_a_bad_download_says_why_and_a_retry_recovers(visit, site, complaints, name, fault, cause):
    spoil(site, name, fault)
    board = visit("puzzles.html" if "puzzles" in name else ACES_UP, state="error")
    expect(board.element.get_by_text(cause).first).to_be_visible()
    mend(site)
    board.element.get_by_role("button", name="Try again").click()
    board.ready()
    complaints.clear()
    expect(board.find("[data-card]").last).to_be_visible()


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
def test_work_that_waits_for_a_download_says_so_and_is_done_once_that_comes(
    visit, site, complaints, name
):
    spoil(site, name, unavailable)
    board = visit(ACES_UP)
    board.click("Hint")
    expect(board.message).to_have_text(NO_HELP)
    expect(board.find(".thinking")).to_be_hidden()
    board.hurry(careless("aces-up", DEAL))
    expect(board.message).to_have_text(NO_HELP)
    expect(board.find(".result")).not_to_contain_text("Grading")
    mend(site)
    expect(board.find(".result")).to_contain_text("Accuracy")
    expect(board.message).to_be_empty()
    complaints.clear()


def test_the_guided_game_does_not_check_for_ever(visit, site, complaints):
    spoil(site, "/later-", unavailable)
    board = visit("?lesson=acme")
    board.hurry("7H-4")
    expect(board.message).to_have_text(NO_HELP)
    mend(site)
    expect(board.find("[data-hint=from]")).to_be_visible()
    complaints.clear()


def test_stored_copies_that_are_cut_in_half_are_replaced(visit, site, complaints):
    board = visit(ACES_UP)
    board.play(WIN[:2])
    board.page.evaluate(HALVE_STORED_COPIES)
    board.devtools.send("Network.clearBrowserCache")
    for _ in range(2):
        board.reload().expect_moves(WIN[:2])
        board.click("Hint")
        expect(board.find("[data-hint=from]")).to_be_visible()
        board.devtools.send("Network.clearBrowserCache")
        spoil(site, "/assets/", unavailable)  # The second time, only the stored copies can serve.
    complaints.clear()
