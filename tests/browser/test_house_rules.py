"""House rules in the page: the dialog, the attribute and the maker."""

import re

from playwright.sync_api import expect

from tests.browser.driver import PHONE


def test_a_player_changes_the_rules_where_they_choose_the_game(visit):
    board = visit("?game=freecell&deal=1", **PHONE)
    board.click("FreeCell")
    board.pause()
    board.click("House rules")
    board.pause()
    board.dialog.get_by_role("checkbox", name="Build in suit").check()
    expect(board.dialog.get_by_role("status")).to_have_text("These are the rules of Baker’s Game.")
    board.click("The usual rules")
    board.dialog.get_by_role("combobox", name="Free cells").select_option("2")
    board.click("Play")
    expect(board.page).to_have_url(re.compile(r"game=freecell,cells=2&"))
    expect(board.reload().find(".pile.cell")).to_have_count(2)
    board.click("How to play")
    expect(board.dialog).to_contain_text("Each of the two free cells")


def test_the_maker_offers_them_and_its_element_plays_by_them(visit):
    preview = visit("embedding.html")
    page = preview.page
    page.get_by_role("combobox", name="Game").select_option("Klondike")
    page.get_by_text("House rules").first.click()
    page.get_by_role("combobox", name="Passes").select_option("3")
    expect(page.locator("#script-snippet")).to_contain_text('game="klondike" rules="passes=3"')
    expect(preview.find(".pass")).to_have_text("Pass 1/3")
    page.get_by_role("textbox", name="Or type them").fill("cells=2")
    expect(page.locator(".verdict")).to_contain_text("Klondike has: turn, passes")
