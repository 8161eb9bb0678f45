"""What keeps a move cheap for the browser. These tests count, and the benchmarks time."""

import json

from playwright.sync_api import expect

from tests.browser.driver import MOTION, PHONE
from tests.helpers import winning

DEAL, WIN = winning("aces-up")
ALL_HAVE_LANDED = """() => {
  const felt = document.querySelector("upcard-game").shadowRoot.querySelector(".felt");
  const isBusy = felt.querySelector(".face[hidden], .rehearsal");
  return !isBusy && !felt.getAnimations({ subtree: true }).length;
}"""
CUSTOM_PROPERTIES = """(card) => [...card.computedStyleMap()]
  .filter(([name]) => name.startsWith("--")).map(String).sort()"""
COUNT_HIDDEN = """addEventListener("upcard:move", ({ target }) => {
  window.hiddenFaces = target.shadowRoot.querySelectorAll(".face[hidden]").length;
  window.hiddenPieces = target.shadowRoot.querySelectorAll(".confetti > [hidden]").length;
});"""
NOTE_ORDER = """(board) => {
  window.order = [];
  const root = board.shadowRoot;
  const watch = (selector, name) => new MutationObserver(() => order.push(name))
    .observe(root.querySelector(selector), { childList: true });
  watch("[data-pile=discard]", "card");
  watch(".narration", "words");
  root.addEventListener("click", () => order.push("click"));
  addEventListener("upcard:move", () => requestAnimationFrame(() => order.push("frame")));
}"""
KEEP_ANIMATIONS = """window.animations = [];
const { animate } = Element.prototype;
Element.prototype.animate = function (...values) {
  animations.push(animate.apply(this, values));
  return animations.at(-1);
};"""
NOTE_REHEARSAL = """const { remove } = Element.prototype;
Element.prototype.remove = function () {
  window.isRehearsed ||= this.matches(".rehearsal");
  remove.call(this);
};"""
COUNT_FOCUS_MOVES = """(felt) => {
  window.focusMoves = 0;
  felt.addEventListener("focusin", () => focusMoves++);
}"""


def tap_to_play(board, moves):
    for text in moves:
        made = [*board.moves, text]
        board.pause()
        board.tap(board.pile("stock") if text == "d" else board.card(text[:2]))
        board.expect_moves(made)
        board.page.wait_for_function(ALL_HAVE_LANDED, polling=100)


def test_a_move_by_finger_gives_the_main_thread_little_to_do(visit, browser):
    no_clock = {"upcard:settings": '{"v":1,"clock":"hidden"}'}
    address = f"?game=aces-up&deal={DEAL}"
    board = visit(address, stored=no_clock, script=COUNT_HIDDEN, **PHONE, **MOTION)
    page, bottom_card = board.page, board.pile("stock").locator(".card").first
    tap_to_play(board, WIN[:5])
    board.find(".felt").evaluate(COUNT_FOCUS_MOVES)
    browser.start_tracing(page=page, categories=["blink.animations"])

    tap_to_play(board, WIN[5:6])  # A deal.
    assert page.evaluate("hiddenFaces") == 4
    expect(board.find(".felt")).to_have_css("--upcard--tallest", "1")  # Short columns count as one.

    tap_to_play(board, WIN[6:7])  # A card of that deal flies again.
    events = json.loads(browser.stop_tracing())["traceEvents"]
    animations = [e["args"].get("data", {}) for e in events if e["name"] == "Animation"]
    assert len(animations) >= 9
    assert [data for data in animations if data.get("compositeFailed")] == []

    assert page.evaluate("focusMoves") == 0
    expect(board.find(".felt")).to_be_focused()
    page.keyboard.press("2")
    expect(board.pile("2").locator(".card").last).to_be_focused()
    tap_to_play(board, WIN[7:8])
    board.assert_picture_is_position()

    expect(board.pile("stock").locator(".card")).to_have_count(40)
    expect(board.pile("stock").locator(".face:visible")).to_have_count(9)
    expect(bottom_card.locator(".face")).to_have_css("background-image", "none")
    expect(board.pile("stock").locator(".face").last).not_to_have_css("background-image", "none")
    expect(board.find(".turning")).to_have_count(4)
    expect(board.find(".turning:visible")).to_have_count(0)
    expect(board.find(".column .face:visible")).to_have_count(board.find(".column .card").count())
    # Each rank is at its own place in the one image of its suit.
    faces = board.find(".confetti .face").evaluate_all(
        "all => all.map(getComputedStyle).map((s) => [s.backgroundImage, s.backgroundPositionX])"
    )
    images, places = map(set, zip(*faces, strict=True))
    assert (len(images), len(places), len(set(map(tuple, faces)))) == (4, 13, 52)

    # If a card inherited anything that follows from a column's height, all would be restyled.
    inherited = bottom_card.evaluate(CUSTOM_PROPERTIES)
    board.find(".felt").evaluate("felt => felt.style.setProperty('--upcard--tallest', 7)")
    assert bottom_card.evaluate(CUSTOM_PROPERTIES) == inherited

    board.hurry(WIN[8:])
    assert page.evaluate("hiddenPieces") == board.find(".confetti > *").count()
    expect(board.find(".confetti > [hidden]")).to_have_count(0)


def test_under_a_finger_the_card_leaves_in_a_task_of_its_own_and_no_click_follows(visit):
    board = visit(f"?game=aces-up&deal={DEAL}", **PHONE, **MOTION)
    tap_to_play(board, WIN[:2])
    board.element.evaluate(NOTE_ORDER)
    tap_to_play(board, WIN[2:3])
    board.page.wait_for_function("() => order.length >= 3")
    assert board.page.evaluate("order") == ["card", "frame", "words"]
    board.assert_picture_is_position()


def test_a_deals_animations_are_cancelled_and_not_left_to_end(visit):
    board = visit(f"?game=aces-up&deal={DEAL}", script=KEEP_ANIMATIONS, **PHONE, **MOTION)
    tap_to_play(board, WIN[:1])
    board.page.evaluate("animations.length = 0")
    tap_to_play(board, WIN[1:2])
    assert board.page.evaluate("animations.length") == 8  # A back and a face for each card.
    board.page.wait_for_function("() => animations.every((each) => each.playState === 'idle')")


def test_the_court_pictures_are_painted_before_any_card_needs_them(visit, new_page, browser):
    page = new_page(script=NOTE_REHEARSAL)
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    visit("?game=aces-up&deal=3", page=page)
    page.wait_for_function("() => window.isRehearsed")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    painted = {e["args"]["data"].get("url") for e in events if e["name"] == "PaintImage"}
    assert len(painted) >= 12 + 4  # The figures, and the image of each suit.


def test_the_buried_cards_of_a_fan_stay_where_they_are(visit):
    board = visit("?game=canfield&deal=1", **MOTION)
    board.hurry("d d d d")
    buried = board.find(".waste .buried")
    expect(buried.first).to_have_css("transition-duration", "0s")
    expect(buried.locator(".face:visible")).to_have_count(0)
    expect(board.find(".waste .card").last).not_to_have_css("transition-duration", "0s")


def test_cards_that_are_hurried_through_their_turns_all_end_face_up_in_their_places(visit):
    deal, line = winning("canfield")
    board = visit(f"?game=canfield&deal={deal}", **MOTION)
    board.hurry(line[:30])
    board.element.evaluate(
        """async ({ shadowRoot }) => {
          for (const [number, command] of "uuruurrruuuurrrr".split("").entries()) {
            shadowRoot.querySelector(`[data-command=${command === "u" ? "undo" : "redo"}]`).click();
            await (number % 3 ? new Promise(requestAnimationFrame) : null);
          }
        }"""
    )
    board.page.wait_for_function(ALL_HAVE_LANDED, polling=100)
    board.expect_moves(line[:30])
    board.assert_picture_is_position()
    for card in board.find(".pile > .card:last-child, .column .card").all():
        assert card.locator(".face").bounding_box() == card.bounding_box()
