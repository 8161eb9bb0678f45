"""No button comes by itself to the place of the last move, where another tap may follow."""

import pytest
from playwright.sync_api import expect

from game.table import is_all_seen, view_of
from tests.browser.driver import PHONE
from tests.browser.flaws import SETTLE, set_screen
from tests.browser.scenes import LEFT_HANDED
from tests.browser.test_layout import boxes, overlap
from tests.helpers import careless, played, winning

SCREENS = [(390, 844, 1), (568, 320, 1), (1280, 800, 1), (360, 640, 2)]
HANDS = pytest.mark.parametrize(
    "stored", [None, {"upcard:settings": LEFT_HANDED}], ids=["right", "left"]
)
BUTTON_NEAR = """(board, [x, y]) => [-20, 0, 20].map((down) =>
  board.shadowRoot.elementFromPoint(x, y + down)?.closest(".result button, .line button"),
).find(Boolean)?.textContent"""


def only_turning(game, deal):
    turns = []
    while played(game, deal, " ".join(turns)).status == "playing":
        turns.append("d")
    return turns


def undo(board, line):
    board.page.keyboard.press("u")
    board.expect_moves(line[:-1])


def assert_stays_clear(board, point, note):
    board.page.evaluate(SETTLE)
    assert board.element.evaluate(BUTTON_NEAR, point) is None, note


@HANDS
def test_slow_taps_on_the_stock_never_reach_the_result(visit, stored):
    line = only_turning("acme", 10)
    board = visit("?game=acme&deal=10", stored=stored, **PHONE)
    board.hurry(line[:-1])
    for screen in SCREENS:
        set_screen(board, *screen)
        (stock,) = boxes(board, ".stock")
        board.tap_quickly([board.middle(board.pile("stock"))] * 3, every=0.8)
        board.ready("lost").expect_moves(line)
        (result,) = boxes(board, ".result")
        assert not overlap(result, stock), screen
        assert [card for card in boxes(board, ".card") if overlap(result, card)] == [], screen
        undo(board, line)


@pytest.mark.parametrize("game", ["aces-up", "acme"])
def test_nor_does_a_tap_on_the_last_card_of_a_win_or_on_finish(visit, game):
    deal, line = winning(game)
    board = visit(f"?game={game}&deal={deal}", **PHONE)
    board.hurry(line[:-1])
    for screen in SCREENS:
        set_screen(board, *screen)
        for target in (board.card(line[-1][:2]), board.button("Finish the game")):
            board.page.evaluate(SETTLE)
            point = board.middle(target)
            board.tap_quickly([point])
            board.ready("won")
            assert_stays_clear(board, point, screen)
            undo(board, line)


def test_an_offer_keeps_away_from_the_last_press(visit):
    deal, line = winning("acme")
    board = visit(f"?game=acme&deal={deal}", **PHONE)
    positions = played("acme", deal, " ".join(line)).positions
    line = line[: [is_all_seen(view_of(position)) for position in positions].index(True)]
    board.hurry(line)
    expect(board.button("Finish the game")).to_be_visible()
    board.page.evaluate(SETTLE)
    point = board.middle(board.button("Finish the game"))
    undo(board, line)
    expect(board.button("Finish the game")).to_be_hidden()
    board.tap_quickly([point])
    board.page.keyboard.press("r")
    expect(board.button("Finish the game")).to_be_visible()
    assert_stays_clear(board, point, "offer")


def test_with_no_press_in_its_way_the_result_is_at_the_foot(visit):
    board = visit("?game=aces-up&deal=1", **PHONE)
    board.hurry(careless("aces-up", 1))
    (result,), (table,) = boxes(board, ".result"), boxes(board, ".table")
    assert table["bottom"] == result["top"]


@pytest.mark.parametrize("game", ["aces-up", "acme"])
def test_the_final_position_stays_large_and_uncovered_beside_three_buttons(visit, game):
    line = careless(game, 10)
    board = visit(f"?game={game}&deal=10", **PHONE)
    board.hurry(line)
    for screen in [(390, 844, 1), (568, 320, 1)]:
        set_screen(board, *screen)
        (result,), cards = boxes(board, ".result"), boxes(board, ".column .card")
        assert not [card for card in boxes(board, ".card") if overlap(result, card)]
        assert len(boxes(board, ".result button")) == 3
        undo(board, line)
        board.page.evaluate(SETTLE)
        assert cards[0]["width"] >= max(36, 0.6 * boxes(board, ".column .card")[0]["width"])
        board.page.keyboard.press("r")
        board.ready("lost")
