"""The dark colours, which are written twice, and the colour of the page round a board."""

import pytest
from playwright.sync_api import expect

from tests.browser.bad_hosts import hold
from tests.browser.host_page import host_fixture  # noqa: F401

COLOURS = """(element, theme) => {
  element.dataset.theme = theme;
  return Object.fromEntries([...element.computedStyleMap()]
    .filter(([name]) => name.startsWith("--") || name === "color-scheme")
    .map(([name, value]) => [name, String(value)]));
}"""


@pytest.mark.parametrize(("path", "selector"), [("index.html", ".board"), ("daily.html", "html")])
def test_a_chosen_theme_is_the_same_as_the_systems_and_outranks_it(visit, path, selector):
    page = visit(path, state=None).page

    def colours(system, chosen):
        page.emulate_media(color_scheme=system)
        return page.locator(selector).evaluate(COLOURS, chosen)

    light, dark = colours("light", "system"), colours("dark", "system")
    assert light["--paper"] != dark["--paper"]
    assert colours("light", "dark") == dark
    assert colours("dark", "light") == light


WINE = {"upcard:settings": '{"v":1,"felt":"wine"}'}
WINE_BY_DAY, WINE_BY_NIGHT, BLUE_BY_NIGHT = "rgb(134, 48, 63)", "rgb(71, 28, 39)", "rgb(22, 52, 79)"


def expect_page_colour(page, colour):
    expect(page.locator("html")).to_have_css("background-color", colour)
    expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", colour)
    for part in ("body", "main"):
        expect(page.locator(part)).to_have_css("background-color", "rgba(0, 0, 0, 0)")


def test_a_page_that_is_all_board_has_the_felts_colour_even_before_the_board(visit, new_page, site):
    page = new_page(stored=WINE)
    hold(site, "/board-")
    for path in ("index.html", "puzzles.html", "embed.html"):
        visit(path, page=page, state=None, wait_until="commit")
        expect_page_colour(page, WINE_BY_DAY)


@pytest.mark.parametrize("path", ["index.html", "upcard-offline.html"])
def test_the_pages_colour_follows_the_theme_and_settings(visit, path):
    board = visit(path, stored=WINE)
    expect_page_colour(board.page, WINE_BY_DAY)
    board.page.emulate_media(color_scheme="dark")
    expect_page_colour(board.page, WINE_BY_NIGHT)
    board.choose("Settings")
    board.dialog.get_by_label("Blue").check()
    expect_page_colour(board.page, BLUE_BY_NIGHT)


def test_a_hosts_page_keeps_its_colours(host):
    head = '<meta name="theme-color" content="pink">'
    page = host("<upcard-game></upcard-game>", head=head, stored=WINE)
    expect(page.locator(".board")).to_have_css("background-color", WINE_BY_DAY)
    expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", "pink")
    assert page.locator("html").evaluate("(html) => html.getAttributeNames()") == ["lang"]
