from itertools import combinations

import pytest
from playwright.sync_api import expect

from game.ui.table.geometry import Area
from tests.helpers import careless, played, winning

TALL = "AS 2H 3S 4H 5S 6H 7S 8H 9S TH JS QH KS / 2C / 3D / -"
SIZES = [
    (320, 568),
    (390, 844),
    (844, 390),
    (1280, 800),
    (280, 400),
    (667, 320),
    (640, 400),
    (2560, 1440),
]
LONG_HINT = (
    "Lifting the Jack of Clubs frees nothing yet, but it leaves a column one card from empty. "
    "That is 6% to win, against 4% for moving the Queen of Diamonds there."
)
# A face's rank and suit lie within this share of its width from the top edge.
INDEX_HEIGHT = 0.31


def boxes(board, selector):
    return board.find(selector).evaluate_all(
        """elements => elements.filter((e) => e.checkVisibility()).map((element) => {
          for (const animation of element.getAnimations()) animation.finish();
          return element.getBoundingClientRect().toJSON();
        })"""
    )


def assert_inside(found, width, height):
    for box in found:
        assert min(box["left"], box["top"], width - box["right"], height - box["bottom"]) > -0.5


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 1 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1


def resize(board, width, height):
    board.page.set_viewport_size({"width": width, "height": height})
    # Sizes are observed within a frame, so the second frame has seen their effect.
    board.page.evaluate(
        "new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"
    )


def overlapping(found):
    return [(area(a), area(b)) for a, b in combinations(found, 2) if overlap(a, b)]


def test_at_every_size_nothing_overlaps_scrolls_or_is_too_small_to_press(visit):
    board = visit(state=None)
    for game in ("aces-up-aces-only", "canfield"):
        visit(f"?game={game}&deal=4294967295", page=board.page).hurry(
            careless(game, 4294967295, most=12)
        )
        for width, height in SIZES:
            resize(board, width, height)
            found = boxes(board, ".pile, .tag, .seen span, .bar button, .figures dd")
            assert_inside(found, width, height)
            assert overlapping(found) == [], (game, width)
            assert_inside(boxes(board, ".figures div"), width, boxes(board, ".bar")[0]["bottom"])
            # At 280 by 400, three rows of cards cannot each be as wide as a finger.
            targets = boxes(board, ".bar button" + ", .spot" * (width > 280))
            assert min(min(box["width"], box["height"]) for box in targets) >= 44
            assert board.find(".stats").is_visible() == (min(width, height) > 700)
            board.click("More")
            assert_inside(boxes(board, ".menu :is(button, a)"), width, height)
            board.page.keyboard.press("Escape")


def test_on_the_smallest_table_of_a_review_the_button_for_seen_cards_is_whole(visit):
    board = visit("?game=acme&deal=1&moves=d.d", viewport={"width": 320, "height": 568})
    board.click("Review")
    expect(board.find(".chance-chart")).to_be_visible()
    (button,) = boxes(board, ".seen span")
    assert_inside([button], 320, 568)
    assert overlapping([button, *boxes(board, ".reserve")]) == []


@pytest.mark.parametrize("game", ["aces-up", "acme"])
def test_a_long_hint_is_whole_near_its_card_and_covers_no_card_or_count(visit, game):
    deal, line = winning(game)
    # The move after which a column is tallest, in the first half of the game.
    history = played(game, deal, " ".join(line[: len(line) // 2]))
    heights = [max(map(len, position.columns)) for position in history.positions]
    board = visit(f"?game={game}&deal={deal}")
    board.hurry(line[: heights.index(max(heights))])
    board.click("Hint")
    expect(board.find("[data-hint=from]")).to_be_visible()
    board.message.evaluate("(message, text) => { message.textContent = text; }", LONG_HINT)
    for width, height in SIZES[:-1]:
        resize(board, width, height)
        (message,), (card,) = boxes(board, ".message"), boxes(board, "[data-hint=from]")
        assert_inside([message], width, boxes(board, ".table")[0]["bottom"])
        covered = [b for b in boxes(board, ".card, .spot, .tag, .figures") if overlap(message, b)]
        assert covered == [], width
        assert area(message).distance_to(area(card)) < max(width, height) / 3


def area(box):
    return Area(*(box[edge] for edge in Area._fields))


def test_thirteen_cards_in_a_column_all_show_their_rank_and_suit(visit):
    board = visit(f"embed.html?game=aces-up&position={TALL}")
    # A practice board has no bar, so this one is given the room of a whole board with one.
    board.find(".board").evaluate("b => { b.dataset.mode = 'play'; delete b.dataset.study; }")
    for width, height in [(667, 320), (300, 360)]:
        board.page.set_viewport_size({"width": width, "height": height})
        cards = boxes(board, '[data-in="1"]')
        assert_inside(cards, width, boxes(board, ".table")[0]["bottom"])
        step = (cards[-1]["top"] - cards[0]["top"]) / 12
        assert step >= max(INDEX_HEIGHT * cards[0]["width"], 9)


def test_empty_canfield_foundations_show_the_base_rank(visit):
    board = visit(f"?game=canfield&deal={winning('canfield')[0]}")
    base = board.find(".foundation [data-card]").get_attribute("data-card")[0]
    assert base != "A"
    expect(board.find(".foundation .spot")).to_have_text([base.replace("T", "10")] * 4)
