"""What a board in somebody's page shows a reader who has played there before."""

from playwright.sync_api import expect

from game.cards import CODES, shuffled
from tests.browser.driver import Board
from tests.browser.host_page import host_fixture  # noqa: F401
from tests.helpers import careless

CARDS = "all => all.map(({ dataset }) => dataset.card).sort()"


def poster_cards(page):
    """Those that a new board with no deal shows before Python has it."""
    page.evaluate("document.body.insertAdjacentHTML('beforeend', '<upcard-game load=click>')")
    element = page.locator("upcard-game").last
    expect(element.locator("svg")).to_be_attached()
    cards = element.locator("[data-card]").evaluate_all(CARDS)
    element.evaluate("it => it.remove()")
    return cards


def test_the_first_picture_is_the_game_that_will_be_resumed_and_never_a_finished_one(host):
    page = host('<upcard-game></upcard-game><upcard-game game="aces-up" deal="3"></upcard-game>')
    own, beside = (Board(page, page.locator("upcard-game").nth(n)).ready() for n in range(2))
    line = careless("aces-up", own.deal)
    own.hurry(line[:1])
    assert poster_cards(page) == own.find(".felt [data-card]").evaluate_all(CARDS)
    beside.hurry("3D-x")
    assert poster_cards(page) == []

    own.hurry(line[1:])
    expect(own.element).not_to_have_attribute("data-state", "playing")
    assert poster_cards(page) == []
    own.element.press("n")
    own.ready()
    assert poster_cards(page) == sorted(CODES[card] for card in shuffled(own.deal)[:4])


def test_resume_copy_and_a_double_tap_on_a_poster(host):
    page = host(
        '<upcard-game game="acme" deal="today"></upcard-game>'
        '<upcard-game load="click" position="7H / 9H / 8H / TH"></upcard-game>',
        viewport={"width": 700, "height": 1000},
        permissions=["clipboard-read", "clipboard-write"],
    )
    daily, poster = (Board(page, page.locator("upcard-game").nth(n)) for n in range(2))
    daily.ready().click("New game")
    daily.pause()
    daily.play("d d")
    deal = daily.deal
    daily.reload().click("Resume")
    daily.expect_moves(["d", "d"])
    assert daily.deal == deal

    # Python is up, so the board takes the poster's place at once.
    card = poster.middle(poster.card("9H"))
    poster.tap_quickly([card] * 4)
    poster.ready().click("Copy this position")
    expect(poster.message).to_have_text("Position copied")
    assert page.evaluate("navigator.clipboard.readText()") == "7H / 9H / 8H / TH"
