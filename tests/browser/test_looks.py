"""At any size of screen and of text, every word is whole and every control can be pressed."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Board
from tests.browser.flaws import flaws_of, set_screen
from tests.browser.host_page import host_fixture  # noqa: F401
from tests.browser.scenes import COMMENT, LEFT_HANDED, TOURS, dialogs, press
from tests.browser.test_layout import boxes, overlapping

SCREENS = [
    (240, 500, 1),
    (390, 844, 1),
    (568, 320, 1),
    (1366, 768, 1),
    (360, 640, 2),
    (640, 360, 2),
]
DIALOG_SCREENS = [(240, 500, 1), (360, 640, 2), (640, 360, 2)]
PAGES = ["daily.html", "embedding.html", "rules/aces-up.html", "rules/canfield.html"]
FONT_SIZE = "(element) => parseFloat(getComputedStyle(element).fontSize)"


@pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.__name__)
def test_nothing_on_a_board_is_covered_cut_off_or_left_small(visit, new_page, tour):
    board, flaws = Board(new_page()), {}
    for scene in tour(visit, board):
        for width, height, text_scale in DIALOG_SCREENS if tour is dialogs else SCREENS:
            set_screen(board, width, height, text_scale)
            if found := flaws_of(board.find(".board"), text_scale):
                flaws[scene, width, height, text_scale] = found
    assert flaws == {}


def test_on_a_phone_with_doubled_text_the_captions_double_and_the_cards_fit_a_finger(visit):
    board = visit("?game=acme&deal=4294967295")
    for width, height in [(360, 640), (640, 360)]:
        set_screen(board, width, height, 2)
        assert board.find(".reserve .tag").evaluate(FONT_SIZE) >= 20
        assert min(box["width"] for box in boxes(board, ".spot")) >= 44
    board.play("d")


def test_new_words_are_shown_from_their_start(visit):
    moves = f"{{{COMMENT[1:-1] * 3}}} 9C-4 {{{COMMENT[1:-1] * 4}}}"
    board = visit(f"embed.html?position=6S / JD 9C / TC 9D / -&moves={moves}")
    set_screen(board, 360, 640, 2)
    board.message.evaluate("(it) => new Promise((go) => { it.onscroll = go; it.scrollTop = 50; })")
    press(board, "Step forward")
    expect(board.message).to_have_js_property("scrollTop", 0)


def test_a_guest_follows_the_browsers_text_size_and_not_its_hosts(host):
    page = host(
        """<upcard-game deal="1"></upcard-game>
        <upcard-game load="click"></upcard-game>
        <upcard-game mode="diagram" position="nonsense"></upcard-game>""",
        head="<style>html, upcard-game { font-size: 40px }</style>",
    )
    board = Board(page)
    words = page.locator(".stats p, .poster span, .still .problem")
    for text_scale in (1, 2):
        set_screen(board, 1600, 1600, text_scale)
        board.reload()  # Under a root of fixed size, Chromium does not restyle for a new setting.
        sizes = [each.evaluate(FONT_SIZE) / text_scale for each in words.all()]
        assert sizes == [11, 16, 16]
        set_screen(board, 360, 640, text_scale)
        for still in page.locator(".still").all():
            still.scroll_into_view_if_needed()
            assert flaws_of(still) == []


def test_the_sites_pages_fit_a_phone_with_doubled_text(visit, new_page):
    board = Board(new_page())
    for path in PAGES:
        visit(path, page=board.page, state=None)
        if path == "daily.html":
            expect(board.page.locator(".day").first).to_be_visible()
        set_screen(board, 360, 640, 2)
        assert flaws_of(board.page.locator("body"), 1.5) == [], path
        expect(board.page.locator("meta[name=text-scale]")).to_have_attribute("content", "scale")


@pytest.mark.parametrize("stored", [None, {"upcard:settings": LEFT_HANDED}], ids=["right", "left"])
def test_a_fanned_waste_covers_no_part_of_seen(visit, stored):
    board = visit("?game=canfield&deal=1", stored=stored)
    board.hurry("d d")
    for screen in SCREENS:
        set_screen(board, *screen)
        (seen,), (table,) = boxes(board, ".seen"), boxes(board, ".table")
        assert [card for card in boxes(board, ".card") if overlapping([seen, card])] == [], screen
        assert seen["height"] >= 44
        assert seen["bottom"] <= table["bottom"] + 0.5
