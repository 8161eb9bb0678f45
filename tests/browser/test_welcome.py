"""The screen that a newcomer sees before Python."""

from playwright.sync_api import expect

from tests.browser.bad_hosts import hold
from tests.browser.driver import PHONE
from tests.browser.test_access import AXE, WCAG_AA
from tests.browser.test_layout import boxes, overlap, resize
from tests.helpers import Device, careless, make

FAULTS = "rules => axe.run({ runOnly: rules }).then((found) => found.violations.map((v) => v.id))"
SLOW_CLOCK = """() => {
  const now = performance.now.bind(performance);
  const from = now();
  performance.now = () => from + (now() - from) / 10;
}"""


def waiting(visit, address="index.html", **options):
    board = visit(address, state=None, wait_until="commit", **options)
    expect(board.find(".start progress")).to_be_visible()
    return board


def test_a_reader_keeps_the_pictures_when_python_comes_and_can_play_at_once(visit, site):
    arrives = hold(site, "/stdlib-")
    board = waiting(visit, **PHONE)
    page, text = board.page, board.find(".welcome-steps .step-text")
    expect(board.element.get_by_role("heading", name="Upcard")).to_be_visible()
    expect(board.element.get_by_text("discard every card but the four Aces")).to_be_visible()
    expect(board.element.get_by_role("img", name="Column 1: Two of Hearts")).to_be_visible()
    expect(board.find("[data-card]")).to_have_count(0)
    page.evaluate(AXE)
    assert page.evaluate(FAULTS, WCAG_AA) == []
    board.button("Next").press("Enter")
    expect(text).to_contain_text("Tap the stock")
    place = board.button("Next").bounding_box()

    page.evaluate(SLOW_CLOCK)  # However long Python takes here, they are reading still.
    arrives.set()
    board.ready()
    expect(board.button("Play")).to_be_visible()
    assert board.button("Next").bounding_box() == place
    assert page.evaluate(FAULTS, WCAG_AA) == []
    page.keyboard.press("Space")
    expect(text).to_contain_text("gap")
    board.play(careless("aces-up", board.deal, most=1))
    expect(text).to_be_hidden()


def test_it_goes_by_itself_if_nobody_reads_it_and_fits_the_game_that_was_asked_for(visit, site):
    arrives = hold(site, "/stdlib-")
    board = waiting(visit, "?game=canfield")
    expect(board.find(".welcome-steps")).to_contain_text("round from King to Ace")
    arrives.set()
    board.ready()
    expect(board.find(".welcome-steps")).to_be_hidden()
    expect(board.find(".start")).to_be_hidden()


def test_the_pictures_are_asked_for_without_waiting_for_the_board(visit, site, new_page):
    page, board_arrives = new_page(), hold(site, r"/board-")
    with page.expect_request("**/steps-en-*"):
        board = visit(page=page, state=None, wait_until="commit")
    board_arrives.set()
    board.ready()


def test_the_first_words_cover_no_pile_once_the_welcome_has_gone(visit):
    board = visit(**PHONE)
    expect(board.button("Guided game")).to_be_visible()
    resize(board, **PHONE["viewport"])
    words, piles = boxes(board, ".message, .study-offer"), boxes(board, ".card, .spot, .tag")
    assert len(words) == 2
    assert [pile for pile in piles for box in words if overlap(box, pile)] == []


def test_a_link_goes_straight_to_its_cards_and_a_returning_player_is_not_welcomed(visit, site):
    arrives = hold(site, "/stdlib-")
    board = waiting(visit, "?deal=3")
    expect(board.card("3D")).to_be_visible()
    expect(board.find(".greeting")).to_be_hidden()
    board.page.close()

    device = Device()
    make(device.tab("aces-up", 3), "3D-x")
    for address in ("index.html", "?deal=3"):
        board = waiting(visit, address, stored=device.store)
        expect(board.find(".greeting")).to_be_hidden()
        expect(board.card("3D")).to_have_count(0)  # It is no longer where it was dealt.
        board.page.close()
    arrives.set()
