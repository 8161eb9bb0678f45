import re

from playwright.sync_api import expect

from game.messages import card_name
from game.rules import RULE_SETS
from tests.browser.driver import PHONE
from tests.helpers import played

PROMISED = ["Redo", "Auto-finish", "Today's deal", "Keyboard shortcuts", "Rule set"]
PROMISED += ["Other deals", "Statistics", "Share", "Settings"]
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}


def test_on_a_sideways_phone_everything_is_two_taps_away_without_scrolling(visit):
    board = visit("?game=coyote&deal=today", **SIDEWAYS)

    def expect_in_view(role, label):
        found = board.dialog.get_by_role(role, name=label, exact=True)
        expect(found).to_be_in_viewport(ratio=1)
        return found

    board.click("More")
    expect(board.button("Keyboard shortcuts")).to_be_hidden()
    board.page.keyboard.press("Tab")  # So this phone has a keyboard after all.
    assert board.dialog.locator("button:visible, a:visible").count() <= 11
    for entry in PROMISED:
        expect(expect_in_view("button", entry).locator("svg")).to_be_visible()
    expect(board.button("Today's deal")).to_have_accessible_description("Not played")
    for link, page in {
        "Today's puzzle": "puzzles.html?game=coyote&puzzle=today",
        "Calendar": "daily.html?game=coyote",
    }.items():
        assert expect_in_view("link", link).get_attribute("href").endswith(page)
    board.page.keyboard.press("Escape")
    board.hurry("d")
    expect(board.entry("Today's deal")).to_have_accessible_description("In progress")
    board.page.keyboard.press("Escape")

    board.click("How to play")
    expect(board.dialog.get_by_role("listitem")).to_have_text(RULE_SETS["coyote"].rule_lines())
    for label, page in {"Coyote": "coyote", "All games": "index"}.items():
        link = expect_in_view("link", label)
        expect(link).to_have_attribute("href", re.compile(f"/rules/{page}.html$"))
    board.page.keyboard.press("Escape")

    board.click("Coyote")
    for rules in RULE_SETS.values():
        expect(board.dialog.locator(f"[value={rules.id}]")).to_be_in_viewport(ratio=1)
    board.page.keyboard.press("Escape")

    board.click("How to play")
    board.pause()
    expect_in_view("button", "Guided game").click()
    expect(board.find(".board")).to_have_attribute("data-study", "lesson")
    expect(board.find("dialog[open]")).to_have_count(0)


def test_a_tap_or_a_key_shows_the_seen_cards_and_turns_nothing(visit):
    board = visit("?game=acme&deal=5", **PHONE)
    seen, keyboard = board.button("Seen cards"), board.page.keyboard
    expect(seen).to_be_hidden()
    board.hurry("d d d")
    waste = [card_name(card) for card in played("acme", 5, "d d d").position.waste]

    def expect_shown():
        expect(board.dialog).to_contain_text("Not seen yet")
        cards = board.dialog.get_by_role("img")
        assert cards.evaluate_all("cards => cards.map((card) => card.ariaLabel)") == waste
        keyboard.press("Escape")
        board.expect_moves(["d"] * 3)

    seen.tap()
    expect_shown()
    keyboard.press("s")
    expect_shown()
    for key in ("Enter", "Space"):
        for step in ("1", "Tab", key):
            keyboard.press(step)
        expect_shown()
        expect(seen).to_be_focused()
    board.play("d")
