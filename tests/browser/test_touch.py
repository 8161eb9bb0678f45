import pytest
from playwright.sync_api import expect

from tests.browser.driver import MOTION, PHONE
from tests.browser.test_articles import try_it
from tests.helpers import careless

DEAL = "?game=aces-up&deal=3"  # AD 3D 7S QS


def test_an_interrupted_drag_puts_the_card_back(visit):
    board = visit(DEAL, **PHONE, **MOTION)
    start, end = board.point(board.card("3D")), board.point(board.pile("discard"))
    for interrupt in (
        lambda: board.fingers("touchCancel"),
        lambda: (board.fingers("touchStart", end, (200, 400)), board.fingers("touchEnd")),
        lambda: (board.fingers("touchMove", (-80, 400)), board.fingers("touchEnd")),
        lambda: board.page.set_viewport_size({"width": 844, "height": 390}),
    ):
        board.fingers("touchStart", start)
        board.fingers("touchMove", end)
        expect(board.find(".dragged")).to_have_count(1)
        interrupt()
        expect(board.find(".dragged")).to_have_count(0)
    board.fingers("touchEnd")
    board.expect_moves([])
    board.assert_picture_is_position()


def test_a_double_tap_or_long_press_neither_zooms_nor_selects_nor_opens_a_menu(visit):
    board = visit(DEAL, **PHONE)
    page = board.page
    page.evaluate(
        "menus = 0; addEventListener('contextmenu', (e) => (menus += !e.defaultPrevented))"
    )
    gestures = page.context.new_cdp_session(page)
    for target in (board.card("AD"), board.find("[data-text=deal]")):
        x, y = board.point(target)
        for how in ({"tapCount": 2}, {"duration": 900}):
            gestures.send(
                "Input.synthesizeTapGesture", {"x": x, "y": y, "gestureSourceType": "touch", **how}
            )
    expect(board.message).to_contain_text("Aces are high")
    assert page.evaluate("[visualViewport.scale, String(getSelection()), menus]") == [1, "", 0]


def test_in_an_article_a_drag_never_scrolls_and_a_swipe_on_the_felt_does(visit):
    page = visit("rules/acme.html", state=None, **PHONE).page
    board = try_it(page)

    def swipe_from(x, y):
        before = page.evaluate("scrollY")
        board.fingers("touchStart", (x, y))
        for step in range(1, 7):
            board.fingers("touchMove", (x, y - 20 * step))
        board.fingers("touchEnd")
        return before

    x, y = board.point(board.pile("2"))
    assert swipe_from(x, y) == page.evaluate("scrollY")
    before = swipe_from(x, y + 170)
    page.wait_for_function(f"() => scrollY > {before}")


@pytest.mark.parametrize("allowed", [True, False])
def test_full_screen_or_else_the_whole_window(visit, allowed):
    forbid = "Object.defineProperty(Document.prototype, 'fullscreenEnabled', { value: false })"
    board = try_it(visit("rules/acme.html", state=None, script=None if allowed else forbid).page)
    board.choose("Full screen")
    expect(board.find(".board")).to_have_css("width", "1280px")
    assert board.page.evaluate("Boolean(document.fullscreenElement)") == allowed
    board.page.keyboard.press("f")
    expect(board.find(".board")).not_to_have_css("width", "1280px")


def test_a_tap_presses_nothing_that_it_brought_under_the_finger(visit):
    line = careless("aces-up", 6)
    assert line[-1] == "d"
    board = visit("?game=aces-up&deal=6", **PHONE)
    board.hurry(line[:-1])
    board.find(":focus").blur()  # Only the tap that brings the focus is followed by a click.
    board.page.evaluate("addEventListener('click', () => (window.clicked = true), true)")
    board.pile("stock").tap()
    board.page.wait_for_function("() => window.clicked")
    board.ready("lost").expect_moves(line)
    expect(board.dialog).to_have_count(0)
