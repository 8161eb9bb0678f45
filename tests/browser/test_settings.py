import re
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.driver import MOTION
from tests.helpers import winning

DEAL, WIN = winning("aces-up")
LISTEN = """Object.assign(window, { voices: 0, buzzes: 0 });
const { start } = AudioScheduledSourceNode.prototype;
AudioScheduledSourceNode.prototype.start = function (at) { voices++; start.call(this, at); };
navigator.vibrate = () => ++buzzes;"""


def setting(board, label):
    if not board.dialog.is_visible():
        board.choose("Settings")
    return board.dialog.get_by_label(label)


def is_warm(card):
    face = unquote(card.locator(".face").evaluate("face => getComputedStyle(face).backgroundImage"))
    ink = re.search(r"#([0-9a-f]{2})[0-9a-f]{2}([0-9a-f]{2})", face)
    return ink[0], int(ink[1], 16) > int(ink[2], 16)


def test_four_colours_still_tell_red_suits_from_black(visit):
    board = visit("?game=acme&deal=1")
    setting(board, "Four-colour deck").check()
    inks = {suit: is_warm(board.card(f"A{suit}")) for suit in "CDHS"}
    assert len(set(inks.values())) == 4
    assert [suit for suit, (_, warm) in inks.items() if warm] == ["D", "H"]


def test_settings_take_effect_at_once_and_are_kept(visit):
    board = visit(f"?game=aces-up&deal={DEAL}", **MOTION)
    setting(board, "Left-handed layout").check()
    setting(board, "Hide the clock").check()
    setting(board, "Letter keys").uncheck()
    setting(board, "Make safe moves").check()
    setting(board, "Theme").select_option("Dark")
    setting(board, "Animation speed").select_option("None")
    setting(board, "Blue").check()
    setting(board, "Stars").check()
    board.reload()
    expect(board.find(".board")).to_have_css("background-color", "rgb(22, 52, 79)")
    back = board.pile("stock").locator(".face").last
    expect(back).to_have_css("background-color", "rgb(43, 36, 87)")
    expect(back).to_have_css("background-image", re.compile("f3d27a"))
    order = sorted(["stock", "1", "4", "discard"], key=lambda pile: board.point(board.pile(pile)))
    assert order == ["discard", "1", "4", "stock"]
    expect(board.find(".time")).to_be_hidden()
    expect(board.find(".board")).to_have_css("color-scheme", "dark")
    board.play(WIN[:1])
    board.page.keyboard.press("u")
    board.page.keyboard.press("Space")
    expect(board.element).to_have_attribute("data-moves", re.compile(r"d( ..-x){3}$"))
    assert board.element.evaluate("board => board.shadowRoot.getAnimations().length") == 0
    visit("rules/acme.html", page=board.page, state=None)
    expect(board.page.locator("html")).to_have_css("color-scheme", "dark")


def test_sound_is_off_until_asked_for_and_reduced_motion_stills_the_phone(visit):
    board = visit(f"?game=aces-up&deal={DEAL}", script=LISTEN, **MOTION)
    page = board.page

    def felt_after(moves):
        page.evaluate("voices = buzzes = 0")
        board.hurry(moves)
        return page.evaluate("[voices > 0, buzzes > 0]")

    board.pause()
    assert felt_after(WIN[:2]) == [False, False]
    setting(board, "Sound and vibration").check()
    page.keyboard.press("Escape")
    assert felt_after(WIN[2:4]) == [True, True]
    page.emulate_media(reduced_motion="reduce")
    assert felt_after(WIN[4:]) == [True, False]

    page.emulate_media(reduced_motion="no-preference")
    animated = board.find(".confetti").evaluate(
        """show => show.getAnimations({ subtree: true })
          .flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys))"""
    )
    timing = {"offset", "computedOffset", "easing", "composite"}
    assert set(animated) - timing == {"transform", "translate", "opacity"}


def test_with_reduced_motion_nothing_moves(visit):
    board = visit(f"?game=aces-up&deal={DEAL}", reduced_motion="reduce")
    board.hurry(WIN)
    assert board.element.evaluate("board => board.shadowRoot.getAnimations().length") == 0
