"""From coming back to practising: Today, the costliest habit, Show me why and a set's end."""

import re

from playwright.sync_api import expect

from game.notation import format_move
from tests.browser.driver import PHONE
from tests.coach.games import game_with_a_mistake
from tests.helpers import Device, think

COACH_ON = {"upcard:settings": '{"v":1,"coach":"on"}'}


def test_a_returning_player_is_led_to_their_habit_and_to_putting_it_right(visit):
    deal, line, worst = game_with_a_mistake()
    device = Device()
    tab = device.finish("aces-up", deal, line)
    think(tab.session)
    tab.new_game()
    board = visit(stored=device.store, **PHONE)
    page, aside = board.page, board.find(".aside")

    def press(name):
        board.pause()
        board.click(name)

    expect(board.button("Today")).to_be_visible()
    expect(board.find("dialog[open]")).to_have_count(0)
    board.choose("Statistics")
    expect(board.dialog.locator(".against-par dd")).to_have_text(["0", "0", "1"])
    expect(board.dialog.locator(".costliest-habit")).to_contain_text("Digging without looking")
    tip = board.dialog.get_by_role("link", name="Read the tip")
    expect(tip).to_have_attribute("href", re.compile("rules/aces-up.html#blind-digging$"))
    press("Example 1")
    expect(aside).to_contain_text(f"Move {worst.at}: a mistake")
    press("Show me why")
    expect(aside).to_contain_text("The better line")
    press("Move made")
    board.expect_moves([format_move(worst.played)])
    expect(aside).to_contain_text("two cards can go")
    press("Back")
    press("Close the replay")

    press("Today")
    mistakes = board.dialog.get_by_role("link", name="Your mistakes")
    expect(mistakes).to_have_accessible_description("1 due")
    board.pause()
    mistakes.click()
    page.wait_for_url("**/puzzles.html*")
    board.ready().play([format_move(worst.best)])
    press("End the set")
    expect(board.dialog).to_contain_text("You practised looking before you dig.")
    board.pause()
    board.dialog.get_by_role("button", name="Back to your game").click()
    page.wait_for_url("**/index.html*")
    expect(board.ready().button("Today")).to_be_hidden()


def test_a_remark_is_played_out_and_the_browsers_back_returns_to_it(visit):
    deal, line, worst = game_with_a_mistake()
    board = visit(f"?game=aces-up&deal={deal}", stored=COACH_ON, **PHONE)
    board.hurry(line[: worst.at])
    expect(board.message).to_contain_text("A mistake. Better to")
    board.click("Show me why")
    expect(board.find(".aside")).to_contain_text("The better line")
    board.page.go_back()
    board.expect_moves(line[: worst.at])
    expect(board.message).to_contain_text("A mistake. Better to")
