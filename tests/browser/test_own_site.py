"""A site that an owner has made their own, as `upcard export` writes it."""

import json
import re
from urllib.parse import urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from game.cli import main
from tests.browser.driver import Board
from tests.browser.test_articles import Links
from tests.helpers import Device, careless
from tools.loopback import Loopback

NAME = 'Ann & <b>Bo</b>’s "{{site}}" </script>'
FILE = f"""name = '{NAME}'
felt = "#5a1020"
accent = "#ffd9a0"
icon = "icon.svg"
home = {{ title = "Card <games>", url = "https://example.org/" }}
games = ["golf", "pub-acme", "acme"]
languages = ["en", "de"]

[rule_sets.pub-acme]
name = "Pub <Acme>"
game = "acme"
passes = 3
"""
ARTICLE = """<h1>How we play</h1><p>{{ 6 * 7 }}</p><img src="pub.svg" alt="">
<upcard-game game="pub-acme" deal="5"></upcard-game>"""
ICON = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1"/></svg>'
)


@pytest.fixture(scope="module")
def exported(playwright, tmp_path_factory):
    folder = tmp_path_factory.mktemp("owner")
    (folder / "articles").mkdir()
    files = {"site.toml": FILE, "icon.svg": ICON, "articles/pub.svg": ICON}
    for name, text in (files | {"articles/pub.html": ARTICLE}).items():
        (folder / name).write_text(text, "utf-8")
    assert main(["export", str(folder / "site"), "--site", str(folder / "site.toml")]) == 0
    return folder / "site"


@pytest.fixture
def site(exported):
    with Loopback(exported) as server:
        yield server


def test_only_what_is_offered_is_shipped_and_no_link_leads_nowhere(exported):
    names = " ".join(path.relative_to(exported).as_posix() for path in exported.rglob("*"))
    assert re.findall("klondike|aces-up|coyote|words-fr|icon-192", names) == []
    for page in exported.rglob("*.html"):
        html, name = page.read_text("utf-8"), page.relative_to(exported).as_posix()
        assert "Upcard" not in re.sub("<(script|template).*", "", html, flags=re.S), name
        assert not re.search("#0d3f2b|#17754a|<b>Bo", html), name
        for link in Links(html).found if "offline" not in name else ():
            is_home = link == "https://example.org/"
            assert is_home or (exported / urlsplit(urljoin(name, link)).path).is_file(), link
    manifest = json.loads((exported / "manifest.webmanifest").read_bytes())
    assert (manifest["short_name"], manifest["background_color"]) == (NAME, "#5a1020")
    assert (exported / manifest["icons"][0]["src"]).read_text() == ICON


def test_a_player_gets_the_first_game_in_the_owners_colours_and_keeps_their_record(visit):
    device = Device()
    device.finish("aces-up", 3, careless("aces-up", 3))
    board = visit(stored=device.store)
    page = board.page
    expect(page).to_have_title(f"Golf solitaire · {NAME}")
    expect(board.find(".board")).to_have_css("background-color", "rgb(90, 16, 32)")
    board.click("Pub <Acme>")
    expect(board.find(".pass")).to_have_text("Pass 1/3")
    board.click("Hint")
    expect(board.find("[data-hint=from]")).to_be_visible()
    board.choose("Statistics")
    board.pause()
    with page.expect_download() as download:
        board.click("Export")
    assert len(json.loads(download.value.path().read_bytes())["games"]["aces-up"]["results"]) == 1


def test_an_owners_article_has_the_header_and_a_board_and_works_offline(visit, site):
    page = visit("rules/index.html", state=None).page
    expect(page.locator("footer")).to_contain_text("Ready to play offline")
    page.context.set_offline(True)
    site.fault = lambda handler: handler.connection.close() or True
    page.get_by_role("link", name="How we play").click()
    expect(page.locator("header .brand")).to_have_text(NAME)
    expect(page.locator("header").get_by_role("link", name="Card <games>")).to_be_visible()
    red, green, _ = map(
        int,
        re.findall(
            r"\d+",
            page.evaluate("getComputedStyle(document.querySelector('header')).backgroundColor"),
        ),
    )
    assert red > 2 * green
    expect(page.get_by_text("{{ 6 * 7 }}")).to_be_visible()
    Board(page).ready().play("d")


def test_the_single_file_is_the_owners_too(exported, new_page):
    page = new_page(locale="de")
    page.goto((exported / "upcard-offline.html").as_uri())
    expect(Board(page).ready().find(".board")).to_have_attribute("lang", "de")
    expect(page).to_have_title(re.compile(f"Golf.*{re.escape(NAME)}".replace("/", r"\/")))
