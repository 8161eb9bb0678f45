from playwright.sync_api import expect

from tests.helpers import winning

TALL = "AS 2H 3S 4H 5S 6H 7S 8H 9S TH JS QH KS / 2C / 3D / -"
SIZES = [(320, 480), (390, 844), (667, 320), (844, 390), (640, 400), (1280, 800), (2560, 1440)]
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


def test_at_every_size_nothing_overlaps_scrolls_or_is_too_small_to_press(visit):
    board = visit(state=None)
    for game in ("aces-up", "canfield"):
        visit(f"?game={game}&deal=4294967295", page=board.page)
        for width, height in SIZES:
            board.page.set_viewport_size({"width": width, "height": height})
            found = boxes(board, ".pile, .bar button, .figures dd")
            assert_inside(found, width, height)
            assert not any(overlap(a, b) for i, a in enumerate(found) for b in found[:i]), width
            assert (
                min(min(b["width"], b["height"]) for b in boxes(board, ".bar button, .spot")) >= 44
            )
            board.click("More")
            assert_inside(boxes(board, ".menu"), width, height)
            board.page.keyboard.press("Escape")


def test_thirteen_cards_in_a_column_all_show_their_rank_and_suit(visit):
    board = visit(f"embed.html?game=aces-up&position={TALL}")
    # A practice board has no bar, so this one is given the room of a whole board with one.
    board.find(".board").evaluate("board => { board.dataset.mode = 'play'; }")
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
