import re

import pytest
from playwright.sync_api import expect

from game.publishing.kit import installed_kit
from game.publishing.publish import publish
from game.publishing.site import Site
from game.rules import RULE_SETS
from tests.browser.driver import Board
from tests.helpers import FIRST_SIX, careless, winning
from tests.puzzles.steps import steps_of
from tools import chromium
from tools.loopback import SITE, Loopback

DEAL, WIN = winning("aces-up")
ACES_UP = f"index.html?game=aces-up&deal={DEAL}"
REPORT_TO = "mailto:help@example.org"
# Resolves to the state in which the new worker ends up.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((changed) => worker.addEventListener("statechange", changed, { once: true }));
  return worker.state;
}"""
NOTE_IF_SEEN = """addEventListener("DOMContentLoaded", () =>
  new IntersectionObserver((entries) => {
    window.noteWasSeen ||= entries.some((entry) => entry.isIntersecting);
  }).observe(document.querySelector("[data-offline-note]")))"""


def wait_until_stored(page):
    expect(page.get_by_text("Ready to play offline")).to_be_attached(timeout=90_000)


def test_after_one_visit_everything_works_offline_in_a_restarted_browser(
    playwright, watch, tmp_path
):
    def start():
        executable = chromium.find(playwright)
        return watch(
            playwright.chromium.launch_persistent_context(tmp_path, executable_path=executable)
        )

    with Loopback() as site, start() as context:
        page = context.new_page()
        page.goto(f"{site.url}rules/coyote.html")
        wait_until_stored(page)
        cdp = context.new_cdp_session(page)
        assert cdp.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    with start() as context:  # The server is gone.
        page = context.new_page()
        page.goto(site.url + ACES_UP)
        board = Board(page).ready()
        board.click("Hint")
        expect(board.find("[data-hint=from]")).to_be_visible()
        board.hurry(WIN)
        board.click("Review")
        expect(board.find(".aside")).to_contain_text("Accuracy")
        page.goto(f"{site.url}daily.html")
        expect(page.locator("upcard-calendar")).to_have_attribute("data-state", "ready")
        page.goto(f"{site.url}puzzles.html?game=acme&puzzle=600")
        board.ready().play_steps(steps_of("acme", 600))
        board.ready("won")
        for path in ("rules/aces-up.html", "embedding.html", ""):
            assert page.goto(site.url + path).ok
        # Not opened, since for plain text the browser asks the host for a favicon.
        assert page.evaluate("async () => (await fetch('licences.txt')).ok")
        board.ready("won").expect_stats(won=1)


def test_a_release_arrives_whole_or_not_at_all_and_is_offered_only_between_games(
    visit, site, tmp_path, complaints
):
    publish(installed_kit(), tmp_path / "next", Site(report_to=REPORT_TO))
    board = visit(ACES_UP, script=NOTE_IF_SEEN)
    board.hurry(WIN)
    board.choose("Restart this deal")
    board.hurry(WIN[:3])
    wait_until_stored(board.page)
    board.page.wait_for_function("() => window.noteWasSeen")
    expect(board.page.get_by_text("Ready to play offline")).to_have_attribute("hidden", "")

    def is_new_release():
        board.click("More")
        count = board.find("[data-link=report]:not([hidden])").count()
        board.page.keyboard.press("Escape")
        return bool(count)

    def cut_off(handler):
        if "/board-" in handler.path:
            handler.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 999999\r\n\r\nconst")
            handler.close_connection = True
        return "/board-" in handler.path

    site.folder, site.fault = tmp_path / "next", cut_off
    site.requests.clear()
    assert board.page.evaluate(UPDATE) == "redundant"
    expect(board.page.get_by_text("The new version was not stored: assets/board-")).to_be_attached()
    board.reload()
    assert not is_new_release()
    site.fault = lambda _handler: False
    while board.page.evaluate(UPDATE) != "activated":
        pass  # An attempt that the reload began may still have met the fault.
    assert not is_new_release()
    offer = board.page.locator("[data-new-release]")
    board.hurry(WIN[3:-1])
    expect(offer).to_have_attribute("hidden", "")
    board.hurry(WIN[-1:])
    expect(offer).to_be_visible()
    board.choose("Restart this deal")
    expect(offer).not_to_have_attribute("hidden", "")
    board.hurry(WIN[:1])
    expect(offer).to_have_attribute("hidden", "")
    board.hurry(WIN[1:])
    statistics = board.find(".stats").inner_text()
    with board.page.expect_navigation():
        offer.get_by_role("button", name="Update").click()
    board.ready("won").expect_moves(WIN)
    assert board.find(".stats").inner_text() == statistics
    wait_until_stored(board.page)
    expect(offer).to_have_attribute("hidden", "")
    assert is_new_release()
    assert not board.page.evaluate("window.noteWasSeen")
    link = board.find("[data-link=report]")
    expect(link).to_have_attribute("href", re.compile(f"{REPORT_TO}.body=Game%3A%20aces-up"))
    assert not any(path.endswith((".wasm", ".bin")) for path in site.requests)
    complaints.clear()


def test_the_single_file_plays_every_rule_set_from_disk_with_no_request(new_page, tmp_path):
    file = tmp_path / "upcard-offline.html"
    assert file.write_bytes((SITE / file.name).read_bytes()) <= 8_000_000
    page, requests = new_page(), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{file.as_uri()}?game=aces-up&deal={DEAL}")
    board = Board(page).ready()
    board.hurry(WIN)
    board.reload("won").expect_stats(played=1, won=1)
    page.evaluate("void (navigator.share = async ({ text }) => (window.shared = text))")
    board.find("[data-command=share-result]").first.dispatch_event("click")
    shared = page.wait_for_function("() => window.shared").json_value()
    assert shared.endswith(f"Open Upcard, choose Aces Up, and play deal #{DEAL}.")
    board.click("Review")
    expect(board.find(".aside")).to_contain_text("Accuracy")
    for game in RULE_SETS:
        if game == "acme":
            board.click("Acme")
        board.find("[data-command=rule-set]").dispatch_event("click")
        board.dialog.locator(f"[value={game}]").click()
        expect(board.find(".board")).to_have_attribute("data-game", game)
        if game != "aces-up":
            board.hurry(careless(game, board.deal, most=2 * (game in FIRST_SIX)))
            board.click("Hint")
            expect(board.find("[data-hint=from]")).to_be_visible()
    assert all(url.startswith((file.as_uri(), "blob:", "data:")) for url in requests)


@pytest.mark.parametrize("folder", [SITE, SITE.parents[1]], ids=["built", "source"])
def test_the_ordinary_page_explains_itself_when_opened_from_disk(new_page, complaints, folder):
    page = new_page()
    page.goto((folder / "index.html").as_uri())
    expect(page.get_by_role("link", name="upcard-offline.html")).to_be_visible()
    page.close()
    complaints.clear()
