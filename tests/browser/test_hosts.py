"""The service worker on hosts that rewrite pages, lose files, go down, or drop the site."""

import os
import re

import pytest
from playwright.sync_api import expect

from tools.loopback import SITE, SUB_PATH, Loopback

# This page stores the site like any other. Its board is far enough down not to start Python.
PAGE = "rules/acme.html"
LEFT_BEHIND = """async () =>
  [(await navigator.serviceWorker.getRegistrations()).length, await caches.keys()]"""


@pytest.fixture
def page(browser):
    """Not watched for console errors, which a failing host is sure to cause."""
    with browser.new_context(viewport={"width": 320, "height": 100}) as context:
        yield context.new_page()


def elsewhere(site):
    """The same server, by a name that the worker does not take for the player's own machine."""
    return site.url.replace("127.0.0.1", "upcard.localhost")


def store_site(page, root):
    page.goto(root + PAGE)
    expect(page.get_by_text("Ready to play offline")).to_be_attached(timeout=90_000)


def answering(status, body="<title>Another site</title>", **headers):
    def fault(handler):
        handler.send_response(status)
        content = body.encode()
        for name, value in {"Content-Type": "text/html", **headers}.items():
            handler.send_header(name, value)
        handler.send_header("Content-Length", str(len(content)))
        handler.end_headers()
        handler.wfile.write(content)
        return True

    return fault


def hanging_up(handler):
    handler.close_connection = True
    return True


def rewriting_pages(handler):
    """Addresses lose their .html, in links and by redirect, and each page gains a comment."""
    path = handler.path.removeprefix(SUB_PATH) or "index"
    if path.endswith(".html"):
        return answering(301, Location=SUB_PATH + path.removesuffix(".html"))(handler)
    if not (file := SITE / f"{path}.html").is_file():
        return False
    html = re.sub(r'href="([^"]*)\.html"', r"href='\1'", file.read_text("utf-8"))
    return answering(200, html.replace("</body>", "<!-- Hosted by us --></body>"))(handler)


def test_a_host_that_rewrites_pages_still_gives_offline_play(page, site):
    site.fault = rewriting_pages
    store_site(page, site.url)
    site.fault = hanging_up
    page.get_by_role("link", name="Coyote").first.click()
    expect(page).to_have_url(f"{site.url}rules/coyote")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Coyote")


@pytest.mark.parametrize(
    ("name", "fault"),
    [("licences.txt", answering(404)), ("daily.html", answering(200))],
    ids=["a missing file", "another page in a page's place"],
)
def test_a_failed_install_says_so_and_the_next_visit_tries_again(page, site, name, fault):
    site.fault = lambda handler: name in handler.path and fault(handler)
    page.goto(site.url + PAGE)
    expect(
        page.get_by_text(f"No offline play: {name} could not be downloaded whole")
    ).to_be_attached()
    site.fault = lambda _handler: False
    store_site(page, site.url)


@pytest.mark.parametrize("status", [404, 200], ids=["lacks our files", "answers everything"])
def test_another_site_on_the_same_port_shows_at_once(page, site, status):
    store_site(page, site.url)
    page.evaluate("caches.open('another-project')")
    site.fault = answering(status)
    page.reload()
    assert page.title() == "Another site"
    assert page.evaluate(LEFT_BEHIND) == [0, ["another-project"]]


def test_another_site_with_older_files_is_not_taken_for_ours(page, site, tmp_path):
    store_site(page, site.url)
    (tmp_path / PAGE).parent.mkdir()
    (tmp_path / PAGE).write_text("<title>Another site</title>")
    os.utime(tmp_path / PAGE, (1e9, 1e9))
    site.folder = tmp_path
    page.reload()
    assert page.title() == "Another site"


def test_a_site_that_has_left_its_host_gives_the_address_up(page, site):
    store_site(page, elsewhere(site))
    site.fault = answering(404)
    for _ in range(20):  # The first visit is not held up to ask.
        if page.reload().status == 404:
            break
    assert page.title() == "Another site"
    assert page.evaluate(LEFT_BEHIND) == [0, []]


def test_a_stored_page_does_not_register_again_and_so_cannot_bring_a_worker_back(page, site):
    store_site(page, site.url)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    page.add_init_script("navigator.serviceWorker.register = () => (window.askedAgain = true)")
    store_site(page, site.url)
    assert not page.evaluate("window.askedAgain")


def test_no_network_a_server_that_is_down_and_a_captive_portal_take_nothing_away(page, site):
    portals = [answering(200), answering(511), answering(302, Location="/login"), answering(403)]
    for root, faults in (
        (site.url, [hanging_up, answering(503)]),
        (elsewhere(site), [hanging_up, answering(503), *portals]),
    ):
        site.fault = lambda _handler: False
        store_site(page, root)
        for fault in faults:
            site.fault = fault
            for _ in range(3):
                page.reload()
                assert "Acme" in page.title()
        registrations, caches = page.evaluate(LEFT_BEHIND)
        assert (registrations, len(caches)) == (1, 1)


def test_a_player_is_told_that_the_site_has_moved_and_can_take_the_record_along(visit, site):
    board = visit("?game=acme&deal=5")
    board.play("d")
    board.page.wait_for_function("() => navigator.serviceWorker.controller")
    with Loopback() as new_home:
        site.fault = lambda handler: answering(301, Location=new_home.origin + handler.path)(
            handler
        )
        board.reload()
        with board.page.expect_download() as download:
            board.page.get_by_role("button", name="Export your record").click()
        board.page.get_by_role("link", name=new_home.url.removeprefix("http://")).click()
        expect(board.page).to_have_url(re.compile(f"^{new_home.url}"))
        board.ready().choose("Statistics")
        report = board.import_file(download.value.path().read_bytes())
        expect(report).to_contain_text("1 game in progress")
        board.page.close()
