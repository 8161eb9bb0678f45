"""A board on somebody else's page, which has the last release in its cache."""

import shutil

from playwright.sync_api import expect

from tests.browser.driver import Board
from tests.browser.host_page import host_fixture  # noqa: F401
from tools.loopback import SITE

ELEMENT = '<upcard-game position="7H / KH / 2C / -" game="{game}"></upcard-game>'


def release_with_new(folder, *names):
    """A copy of the site in which these assets, and so the board's script, have other names."""
    shutil.copytree(SITE, folder, ignore=shutil.ignore_patterns("upcard-offline.html"))
    (board,) = folder.glob("assets/board-*.js")
    for path in [*(path for name in names for path in folder.glob(f"assets/{name}-*")), board]:
        new = path.with_stem(f"{path.stem}-{folder.name}")
        for script in (board, folder / "embed.js"):
            script.write_bytes(script.read_bytes().replace(path.name.encode(), new.name.encode()))
        path.rename(new)
    return folder


def cache_for_ten_minutes(handler):
    """As GitHub Pages has every file cached."""
    handler._is_hashed = lambda: True
    send = type(handler).send_header
    handler.send_header = lambda name, it: name == "Last-Modified" or send(handler, name, it)
    return False


def test_hint_works_after_a_release_with_new_weights(host, site, tmp_path, complaints):
    site.fault = cache_for_ten_minutes
    page = host(ELEMENT.format(game="aces-up") + ELEMENT.format(game="acme"))
    first, second = (Board(page, it).ready() for it in page.locator("upcard-game").all())
    site.folder = release_with_new(tmp_path / "second", "weights")
    first.find(".felt").press("h")
    expect(first.find("[data-hint=from]")).to_be_visible()

    site.folder = release_with_new(tmp_path / "third", "weights", "game", "later")
    second.find(".felt").press("h")
    expect(second.message).to_have_text("Upcard has been updated, so reload this page to go on.")
    second.reload().find(".felt").press("h")
    expect(second.find("[data-hint=from]")).to_be_visible()
    complaints.clear()
