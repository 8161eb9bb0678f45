import json

from playwright.sync_api import expect

from tests.browser.driver import COUNT_REQUESTS_TO_KEEP, IPHONE
from tests.helpers import Device, make, winning

DEAL, WIN = winning("aces-up")
ACES_UP = f"?game=aces-up&deal={DEAL}"
FILL_STORAGE = """() => {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler; } catch {}
  }
}"""
BLOCK_STORAGE = """(() => {
  const deny = () => { throw new DOMException("Access is denied", "SecurityError"); };
  Object.defineProperty(window, "localStorage", { get: deny });
  Object.assign(Storage.prototype, { getItem: deny, setItem: deny, removeItem: deny });
})()"""


def with_one_win():
    device = Device()
    device.finish("aces-up", *winning("aces-up", 1))
    return device


def test_full_storage_is_said_and_what_it_refused_is_kept_once_there_is_room(visit):
    board = visit(ACES_UP, stored=with_one_win().store)
    board.hurry(WIN[:2])
    board.page.evaluate(FILL_STORAGE)
    board.hurry(WIN[2:])
    expect(board.notice).to_contain_text("Storage is full")
    board.expect_stats(played=2, won=2)
    board.page.evaluate("delete localStorage.filler")
    board.click("New game")
    expect(board.notice).to_be_empty()
    board.reload().expect_stats(played=2, won=2)


def test_storage_cleared_and_then_blocked_mid_game_loses_no_result(visit):
    board = visit(ACES_UP, stored=with_one_win().store)
    board.hurry(WIN[:2])
    board.page.evaluate("localStorage.clear(); localStorage.seeded = 1")
    board.hurry(WIN[2:4])
    expect(board.notice).to_contain_text("Storage was cleared")
    board.reload().expect_stats(played=1, won=1)
    board.hurry(WIN[4:5])
    board.page.evaluate(f"void {BLOCK_STORAGE}")
    board.hurry(WIN[5:])
    expect(board.notice).to_contain_text("Storage is blocked")
    board.expect_stats(played=2, won=2)


def test_the_browser_is_asked_to_keep_storage_after_a_finished_game_and_again_on_a_later_visit(
    visit,
):
    board = visit(ACES_UP, script=COUNT_REQUESTS_TO_KEEP)
    board.hurry(WIN[:-1])
    assert board.page.evaluate("asked") == 0
    board.hurry(WIN[-1:])
    assert board.page.evaluate("asked") == 1
    board.reload("won").choose("Restart this deal")
    board.hurry(WIN)
    assert board.page.evaluate("asked") == 1


def test_safari_is_told_once_that_it_clears_storage_unless_the_app_is_installed(visit):
    options = {"stored": with_one_win().store, "user_agent": IPHONE}
    board = visit(ACES_UP, **options)
    expect(board.notice).to_contain_text("add Upcard to your Home Screen")
    expect(board.reload().notice).to_be_empty()
    expect(visit(ACES_UP, script="navigator.standalone = true", **options).notice).to_be_empty()


def test_damaged_data_is_set_aside_newer_data_is_left_and_the_rest_loads(visit):
    newer = {"upcard:game:aces-up:2": json.dumps({"v": 2, "over": True})}
    damaged = {
        "upcard:results:aces-up:1": '{"v":1,"resu',
        "upcard:picture:aces-up": '{"v":1,"piles":{"1":"ZZ ?"},"texts":7}',
    }
    board = visit(ACES_UP, stored=with_one_win().store | newer | damaged)
    expect(board.notice).to_contain_text("Some saved data")
    board.assert_picture_is_position()
    board.hurry(WIN)
    board.expect_stats(played=2, won=2)
    assert newer.items() <= board.stored().items()
    assert '{"v":1,"resu' in board.stored().values()


def test_a_tab_killed_between_the_result_and_the_save_counts_the_game_once(visit):
    device = Device()
    make(device.tab("aces-up", DEAL), WIN[:-2])
    board = visit(ACES_UP, stored=device.store)
    board.hurry(WIN[-2:-1])
    board.page.evaluate(
        """() => {
          const write = Storage.prototype.setItem;
          Storage.prototype.setItem = function (key, text) {
            write.call(this, key, text);
            if (key.includes(":results:")) Storage.prototype.setItem = () => {};
          };
        }"""
    )
    board.hurry(WIN[-1:])
    survivor = board.page.context.new_page()
    board.page.close()
    board = visit(page=survivor)
    board.expect_moves(WIN[:-1])
    board.hurry(WIN[-1:])
    board.expect_stats(played=1, won=1)


def test_two_tabs_follow_one_game_and_neither_loses_nor_doubles_a_result(visit):
    first = visit(ACES_UP)
    first.hurry(WIN[:2])
    second = visit(page=first.page.context.new_page())
    second.hurry(WIN[2:-1])
    first.expect_moves(WIN[:-1])
    first.hurry(WIN[-1:])
    second.ready("won").expect_stats(played=1, won=1)
    for board in (first, second):
        board.choose("Restart this deal")
    first.hurry(WIN[:1])
    second.expect_moves(WIN[:1])  # One untouched deal in two tabs is one game.
    second.hurry(WIN[1:])
    for board in (first, second):
        board.expect_stats(played=2, won=2)


def test_an_unexpected_python_error_has_details_only_for_those_who_ask_and_play_goes_on(
    visit, complaints
):
    board = visit(ACES_UP)
    board.play(WIN[:2])
    board.button("Hint").evaluate("button => { button.dataset.command = 'no-such-command'; }")
    board.click("Hint")
    expect(board.dialog).to_contain_text("Something went wrong")
    assert "KeyError" not in board.dialog.inner_text()
    board.pause()
    board.click("Show the details")
    details = board.dialog.get_by_role("textbox").input_value()
    assert f"Moves: {' '.join(WIN[:2])}" in details
    assert "KeyError: 'no-such-command'" in details
    board.click("Close")
    board.play(WIN[2:4])
    complaints.clear()
