"""A tap acts only on what the player could see when they aimed it, and fast play loses nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE

DEVICES = pytest.mark.parametrize("device", [PHONE, {}], ids=["finger", "mouse"])


@DEVICES
def test_a_double_tap_on_any_control_does_one_thing(visit, device):
    board = visit("?game=acme&deal=5", **device)
    board.hurry("d d")

    def double_tap(target):
        board.tap_quickly([board.middle(target)] * 2)
        board.pause()

    def expect_open(name):
        expect(board.find("dialog[open]")).to_have_class([name])
        board.expect_moves(["d", "d"])
        board.page.keyboard.press("Escape")
        expect(board.find("dialog[open]")).to_have_count(0)

    double_tap(board.button("New game"))
    expect_open("question")
    double_tap(board.button("More"))
    expect_open("menu")
    for name, dialog in {
        "Restart this deal": "question",
        "Watch it play": "autoplay",
        "Can I still win?": "peek",
        "Settings": "settings",
    }.items():
        double_tap(board.entry(name))
        expect_open(dialog)
    double_tap(board.button("Aces Up"))
    expect(board.find(".board")).to_have_attribute("data-game", "aces-up")
    expect(board.find("dialog[open]")).to_have_count(0)
    board.click("Acme")
    board.expect_stats(played=0)


def test_the_second_tap_on_a_dialogs_button_does_not_reach_the_card_beneath(visit):
    board = visit("?game=acme&deal=5", **PHONE)
    board.entry("Rule set").click()
    board.pause()
    stock, choice = board.middle(board.pile("stock")), board.middle(board.find("[value=coyote]"))
    # The dialog is moved so that this choice lies over the stock, whatever the fonts are.
    shift = f"{stock[0] - choice[0]}px {stock[1] - choice[1]}px"
    board.dialog.evaluate("(dialog, shift) => { dialog.style.translate = shift; }", shift)
    board.tap_quickly([stock] * 2)
    expect(board.find(".board")).to_have_attribute("data-game", "coyote")
    board.expect_moves([])


@DEVICES
def test_a_tap_beside_the_menu_only_closes_it(visit, device):
    board = visit("?game=aces-up&deal=3", **device)
    board.click("More")
    board.tap_quickly([board.point(board.card("3D"))] * 2)
    expect(board.find(".menu")).to_be_hidden()
    board.expect_moves([])


@DEVICES
def test_a_double_tap_plays_one_card_but_quick_taps_on_the_stock_all_count(visit, device):
    board = visit("?game=acme&deal=185", **device)
    board.tap_quickly([board.middle(board.card("2S"))] * 2)
    board.expect_moves(["2S-f"])
    board.tap_quickly([board.middle(board.pile("stock"))] * 10, every=0.08)
    board.expect_moves(["2S-f", *"d" * 10])
    board.tap_quickly([board.middle(board.button("Undo"))] * 11, every=0.08)
    board.expect_moves([])
    board.tap(board.card("2S"))
    board.drag(board.card("8S"), board.pile("1"))  # A drag is always meant.
    board.expect_moves(["2S-f", "8S-1"])


def test_quick_taps_on_different_cards_and_on_a_new_button_elsewhere_work_at_once(visit):
    board = visit("?game=aces-up&deal=3", **PHONE)
    board.tap_quickly([board.middle(board.card(code)) for code in ("3D", "7S")], every=0.05)
    board.expect_moves(["3D-x", "7S-x"])
    board.button("New game").tap()
    leave = board.middle(board.button("New deal"))
    board.page.keyboard.press("Escape")
    board.tap_quickly([board.middle(board.button("New game")), leave], every=0.05)
    board.expect_stats(played=1)


@DEVICES
def test_a_press_on_the_stock_that_is_dragged_away_does_nothing(visit, device):
    board = visit("?game=acme&deal=5", **device)
    board.drag(board.pile("stock"), board.pile("fH"))
    board.play("2C-f")
    board.expect_moves(["2C-f"])


def test_enter_held_down_does_not_answer_the_question_that_it_raised(visit):
    board = visit("?game=acme&deal=5")
    board.hurry("d")
    board.button("New game").focus()
    for _ in range(2):
        board.page.keyboard.down("Enter")
    board.page.keyboard.up("Enter")
    expect(board.button("Keep playing")).to_be_focused()
    board.page.keyboard.press("Enter")
    expect(board.button("New game")).to_be_focused()


SPADES_READY = "embed.html?game=acme&position=7S 6S 5S 4S 3S / KC / KD / KH; foundations 2S"
SPADES_UP = [f"{rank}S-f" for rank in "34567"]


def test_every_tap_on_a_card_that_was_in_view_acts(visit):
    board = visit(SPADES_READY, **PHONE)
    board.tap_quickly([board.middle(board.card(move[:2])) for move in SPADES_UP], every=0.42)
    board.expect_moves(SPADES_UP)
    board.click("Reset")
    board.pause()
    board.tap_quickly([board.point(board.card("4S"))] * 2, every=0.42)  # It is covered.
    board.pause()
    board.tap_quickly([board.point(board.card("3S"))] * 3, every=0.42)
    board.expect_moves(SPADES_UP[:3])


@DEVICES
def test_a_run_of_taps_never_answers_the_question_that_it_raised(visit, device):
    board = visit("?game=acme&deal=5", **device)
    board.hurry("d")
    board.choose("Restart this deal")
    yes = board.middle(board.button("Restart"))
    board.page.keyboard.press("Escape")
    entry = board.entry("Restart this deal")
    # The dialog is moved so that the entry lies where the answer will, whatever the fonts are.
    shift = yes[1] - board.middle(entry)[1]
    board.dialog.evaluate("(dialog, y) => { dialog.style.translate = `0 ${y}px`; }", shift)
    board.tap_quickly([yes] * 6, every=1 / 3)
    expect(board.button("Keep playing")).to_be_visible()
    board.expect_moves(["d"])


@pytest.mark.parametrize("is_palm_first", [False, True])
def test_a_pens_tap_counts_and_a_palms_does_not(visit, is_palm_first):
    board = visit("?game=acme&deal=185", **PHONE)
    (x, y), palm = board.middle(board.card("2S")), board.middle(board.pile("stock"))

    def pen(kind):
        event = {"x": x, "y": y, "button": "left", "clickCount": 1, "pointerType": "pen"}
        board.devtools.send("Input.dispatchMouseEvent", {"type": kind, **event})

    landings = [lambda: pen("mousePressed"), lambda: board.fingers("touchStart", palm)]
    for land in landings[:: -1 if is_palm_first else 1]:
        land()
    pen("mouseReleased")
    board.fingers("touchEnd")
    board.expect_moves(["2S-f"])
    board.play("d")


def test_two_thumbs_whose_taps_overlap_both_count(visit):
    board = visit("?game=aces-up&deal=3", **PHONE)
    first, second = (board.middle(board.card(code)) for code in ("3D", "7S"))
    board.fingers("touchStart", first)
    board.fingers("touchStart", first, second)
    board.fingers("touchEnd")
    expect(board.find('[data-in="discard"]')).to_have_count(2)
