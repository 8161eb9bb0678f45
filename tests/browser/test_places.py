"""The player comes back to where they were, and a link means what its sender meant."""

import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from game.cards import CODES
from tests.coach.games import game_with_a_mistake
from tests.helpers import Device, careless, exported, make, target_of, winning
from tests.puzzles.steps import steps_of

DEAL, WIN = winning("aces-up")
LOSS = careless("aces-up", DEAL)


def test_a_second_try_outlasts_a_reload_and_leads_back_to_the_game(visit):
    deal, line, worst = game_with_a_mistake()
    board = visit(f"?game=aces-up&deal={deal}")
    board.hurry(line)
    for name in ("Review", "Show me", "Try it again"):
        board.button(name).press("Enter")
    board.card(CODES[worst.best.card]).drag_to(board.pile(target_of(worst.best)))
    expect(board.message).to_contain_text("Right!")
    moves = board.moves
    board.reload().expect_moves(moves)
    expect(board.find(".aside")).to_contain_text("A second try")
    board.click("Back to the review")
    expect(board.find(".aside")).to_contain_text("Accuracy")
    board.click("Close the replay")
    board.reload("lost").expect_stats(played=1)
    expect(board.find(".aside")).to_be_hidden()


def test_an_untouched_deal_of_the_day_turns_at_midnight_and_keeps_today_in_its_address(
    visit, new_page
):
    page = new_page()
    page.clock.install(time=datetime(2026, 7, 26, 20, tzinfo=UTC))
    board = visit("?game=acme&deal=today", page=page)
    assert (board.deal, page.url.endswith("deal=today")) == (20260726, True)
    page.clock.fast_forward("05:00:00")
    expect(board.element).to_have_attribute("data-deal", "20260727")
    page.clock.pause_at(datetime(2026, 7, 27, 2, tzinfo=UTC))
    page.clock.set_system_time(datetime(2026, 7, 28, 8, tzinfo=UTC))  # As after a sleep.
    board.tap(board.pile("stock"))
    assert (board.deal, board.moves) == (20260728, [])
    board.play("d")
    expect(page).to_have_url(re.compile("deal=20260728$"))


def test_a_link_that_a_chat_or_an_editor_has_spoilt_opens_its_deal(visit):
    board = visit("?game=acme&amp;deal=5).")
    assert (board.game, board.deal) == ("acme", 5)
    visit("?deal=3&amp;amp;moves=3D-x.7S-x&amp;game=aces-up!", page=board.page)
    expect(board.message).to_have_text("A replay of 2 moves")
    visit("daily.html?game=coyote.", page=board.page, state=None)
    expect(board.page.locator("upcard-calendar")).to_have_attribute("data-state", "ready")
    expect(board.page.get_by_role("combobox")).to_have_value("coyote")


def test_an_import_asks_about_a_game_played_two_ways_and_lists_every_game_in_progress(visit):
    here = Device(seed=1)
    deal, line = winning("acme")
    make(here.tab("acme", deal), line[:1])
    there = Device(seed=2, stored=here.store)
    make(there.tab("acme"), line[1:9])
    make(there.tab("acme", 77, full=False), "d")
    board = visit(stored=here.store)
    board.play("d d")
    board.choose("Statistics")
    report = board.import_file(exported(there))
    expect(board.dialog).to_contain_text(f"Acme, deal #{deal}, was played two ways")
    board.dialog.get_by_role("button", name="Take the file’s game 9 moves").click()
    board.expect_moves(line[:9])
    expect(report).to_contain_text("Imported 1 game in progress. To play on, choose")
    board.page.keyboard.press("Escape")
    board.choose("Games in progress")
    expect(board.dialog.locator(".choices button")).to_have_count(2)
    board.dialog.get_by_role("button", name="deal #77").click()
    board.expect_moves(["d"])
    visit(page=board.page).expect_moves(["d"])
    board.expect_stats(played=0)


def test_statistics_follow_another_tab_and_give_the_local_date(visit, new_page):
    page = new_page(timezone_id="America/Los_Angeles")
    page.context.clock.set_fixed_time(datetime(2026, 12, 27, 0, 4, tzinfo=UTC))
    watching = visit("?game=aces-up&deal=3", page=page)
    watching.choose("Statistics")
    visit(f"?game=aces-up&deal={DEAL}", page=page.context.new_page()).hurry(WIN)
    expect(watching.find(".recent li")).to_contain_text(["Won26 December 2026"])
    expect(watching.find(".chart .wins").first).to_have_attribute("d", re.compile("M"))


def test_back_leads_from_review_and_the_guided_game_to_the_players_own(visit):
    page = visit("rules/acme.html", state=None).page
    board = visit(f"?game=aces-up&deal={DEAL}", page=page)
    board.hurry(LOSS)
    own_address = page.url
    board.button("Review").press("Enter")
    board.button("Show me").press("Enter")
    board.reload()
    page.go_back()
    expect(board.button("New deal")).to_be_visible()
    page.go_forward()
    expect(board.find(".chance-chart")).to_be_visible()
    board.button("Close the replay").press("Enter")
    expect(page).to_have_url(own_address)
    board.choose("Guided game")
    board.hurry("6S-x d")
    board.reload().expect_moves(["6S-x", "d"])
    page.go_back()
    board.ready("lost").expect_moves(LOSS)
    page.go_back()
    expect(page).to_have_url(re.compile("acme.html$"))


def test_a_link_gives_no_game_up_and_back_offers_the_one_that_was_begun_there(visit):
    board = visit("?game=acme&deal=4")
    board.play("d")
    visit("?game=acme&deal=9", page=board.page).play("d d")
    board.page.go_back()
    expect(board.element.get_by_text("Deal 9 is unfinished.")).to_be_visible()
    board.expect_moves(["d"])
    board.click("Resume")
    board.expect_moves(["d", "d"])
    board.expect_stats(played=0)


def test_a_puzzle_outlasts_a_reload(visit):
    first, *rest = steps_of("acme", 600)
    board = visit("puzzles.html?game=acme&puzzle=600")
    board.play_steps([first])
    board.reload().expect_moves(first)
    board.play_steps(rest)
    board.ready("won")
