import json
import re
from datetime import UTC, date, datetime

from playwright.sync_api import expect

from game.puzzles import puzzle_of_day
from tests.browser.driver import PHONE
from tests.helpers import DATA, Device, careless, make, think, winning

DEAL, WIN = winning("aces-up")
CLIPBOARD = ["clipboard-read", "clipboard-write"]
ARE_ALL_CARDS_ABOVE = """(panel) => [...panel.getRootNode().querySelectorAll(".card")].every(
  (card) => card.getBoundingClientRect().bottom <= panel.getBoundingClientRect().top)"""


def test_a_record_is_exported_reset_and_imported_again(visit):
    board = visit(f"?game=aces-up&deal={DEAL}")
    board.hurry(WIN)
    expect(board.find(".result .score")).to_contain_text("Accuracy")
    board.choose("Statistics")
    with board.page.expect_download() as download:
        board.click("Export")
    text = download.value.path().read_text()
    board.click("Reset")
    board.click("Erase everything")
    board.expect_stats(played=0)
    with board.page.expect_file_chooser():
        board.click("Import")
    expect(board.import_file(text[:-40].encode())).to_contain_text("cut off")
    hostile = text.replace('"acme"', '"<img src=x>"').encode()
    expect(board.import_file(hostile)).to_contain_text("<img src=x>")
    expect(board.import_file(text.encode("utf-16"))).to_contain_text("1 result")
    expect(board.import_file(text.encode())).to_contain_text("here already")
    board.expect_stats(played=1, won=1)
    board.dialog.get_by_role("button", name=f"Deal #{DEAL}").click()
    expect(board.message).to_have_text(f"A replay of {len(WIN)} moves")


def test_a_loss_is_explained_leaves_the_cards_in_view_and_leads_to_an_easy_deal_and_a_review(visit):
    device, line = Device(), careless("aces-up", 26)
    for deal in (2, 3):
        think(device.finish("aces-up", deal, careless("aces-up", deal)).session)
    make(device.tab("aces-up", 26), line[:-1])
    board = visit(stored=device.store, **PHONE)
    board.hurry(line[-1:])
    result = board.find(".result")
    expect(result).to_contain_text(re.compile(r"Par: \d+ left · Accuracy \d+"))
    expect(result).to_contain_text("no two top cards share a suit")
    board.page.wait_for_function(ARE_ALL_CARDS_ABOVE, arg=result.element_handle())
    board.pause()
    board.click("Try an easy deal")
    expect(board.ready().find("[data-text=kind]")).to_have_text("Easy deal")
    board.choose("Statistics")
    expect(board.dialog.locator(".accuracy .scale")).to_have_text("100500")
    board.dialog.get_by_role("button", name="Review:").first.click()
    expect(board.find(".board")).to_have_attribute("data-mode", "review")
    assert board.deal == 26


def test_format_1_opens_in_the_page(visit):
    board = visit(stored=json.loads((DATA / "format-1-storage.json").read_text()))
    board.expect_moves(winning("acme")[1][:5])
    board.click("Aces Up")
    board.expect_stats(played=2, won=1, best_time="2:05")


def test_a_shared_replay_steps_plays_and_slides_and_leaves_the_visitor_alone(visit):
    sharer = visit(f"?game=aces-up&deal={DEAL}", permissions=CLIPBOARD)
    sharer.hurry(WIN)
    sharer.choose("Share")
    sharer.dialog.get_by_role("button", name="Share a replay").click()
    expect(sharer.message).to_contain_text("Copied")
    link = sharer.page.evaluate("navigator.clipboard.readText()")
    own = Device()
    make(own.tab("aces-up", 3), "3D-x")
    board = visit(link[link.index("?") :], stored=own.store)
    stored = board.stored()
    board.click("Step forward")
    board.expect_moves(WIN[:1])
    board.click("Play")
    expect(board.element).to_have_attribute("data-moves", re.compile(" ".join(WIN[:2])))
    board.element.get_by_role("slider").fill(str(len(WIN)))
    board.ready("won").assert_picture_is_position()
    assert board.stored() == stored
    board.click("Close the replay")
    board.expect_moves(["3D-x"])


def test_the_share_sheet_is_used_where_there_is_one_and_a_report_is_copied(visit):
    sheet = "navigator.share = async ({ text }) => { window.shared = text; }"
    board = visit(f"?game=aces-up&deal={DEAL}", script=sheet, permissions=CLIPBOARD)
    board.hurry(WIN[:2])
    board.choose("Share")
    board.dialog.get_by_role("button", name="Share the deal").click()
    assert board.page.wait_for_function("() => window.shared").json_value().endswith(board.page.url)
    board.choose("Report a problem")
    expect(board.message).to_have_text("Details copied")
    report = board.page.evaluate("navigator.clipboard.readText()")
    assert report.startswith(f"Game: aces-up\nDeal: {DEAL}\nMoves: {' '.join(WIN[:2])}\n")


def test_the_calendar_follows_utc_shows_results_and_works_by_keyboard(visit, new_page):
    device = Device()
    for deal in (20260726, 20260720):
        device.finish("aces-up", deal, careless("aces-up", deal))
    device.record().puzzles["aces-up"].note(puzzle_of_day("aces-up", date(2026, 7, 3)), "solved")
    page = new_page(stored=device.store, timezone_id="Pacific/Auckland")
    page.clock.set_fixed_time(datetime(2026, 7, 26, 23, 0, tzinfo=UTC))
    board = visit("daily.html?game=aces-up", page=page, state=None)
    today = page.get_by_role(
        "link", name="26 July 2026, today: played, 5 cards left. Best possible"
    )
    expect(today).to_be_visible()
    expect(page.get_by_role("link", name=re.compile("20 July.*played late.*Best"))).to_be_visible()
    expect(page.get_by_role("link", name="27 July")).to_have_count(0)
    expect(page.locator(".tallies dd")).to_have_text(["1 day", "1:00:00"])
    expect(page.locator(".played small")).to_have_text([re.compile("Par: .*Best")] * 2)
    review = page.get_by_role("link", name="Replay and review 20 July")
    expect(review).to_have_attribute("href", re.compile("deal=20260720&moves=."))
    puzzle = page.get_by_role("link", name="Puzzle of 3 July 2026: solved")
    expect(puzzle).to_have_attribute("href", "puzzles.html?game=aces-up&puzzle=2026-07-03")
    today.focus()
    for key in ("ArrowRight", "PageUp", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(board.element).to_have_attribute("data-deal", "20260608")
    board.choose("Today's deal")
    expect(board.element).to_have_attribute("data-deal", "20260726")
