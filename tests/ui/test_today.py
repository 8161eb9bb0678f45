"""The Today card, and its offer to a player who comes back."""

from game.deals import deal_of_day
from game.rules import RULE_SETS
from game.ui.progress.today import today_for
from tests.helpers import Device, careless, make
from tests.puzzles.steps import solve, with_a_mistake

DAY = 24 * 3600


def test_the_card_has_the_deal_the_puzzle_the_mistakes_and_the_run():
    device = Device()
    deal = deal_of_day(device.record().system.today())
    line, tab = careless("aces-up", deal), device.tab("aces-up", deal)

    def today(game="aces-up"):
        return today_for(device.record(), RULE_SETS[game])

    assert today() == ("Not played", False, "Not solved", False, 0, "Start a run of days")
    make(tab, line[:1])
    assert today()[:2] == ("In progress", False)
    make(tab, line[1:])
    with_a_mistake(device)
    puzzle = device.tab("aces-up", puzzle="today")
    solve(puzzle)
    left = tab.session.shown_left
    assert today() == (f"✓ {left} left", True, "✓ Solved", True, 1, "1 day in a row")
    assert today("acme") == ("Not played", False, "Not solved", False, 0, "Start a run of days")


def returning():
    device = Device()
    assert not device.tab().offers_today
    device.finish("aces-up", 1, careless("aces-up", 1)).new_game()
    return device


def test_it_is_offered_on_arrival_and_the_first_move_puts_it_away():
    tab = returning().tab()
    assert tab.offers_today
    make(tab, careless("aces-up", tab.session.deal)[:1])
    assert not tab.offers_today


def test_once_seen_or_declined_it_is_not_offered_again_until_tomorrow():
    device = returning()
    device.tab().withdraw_today()
    assert not device.tab().offers_today
    device.time.wait(DAY)
    assert device.tab().offers_today


def test_it_is_not_offered_at_a_link_after_a_reload_or_in_an_article():
    device = returning()
    tabs = device.tab(is_reload=True), device.tab(full=False), device.tab("aces-up", 5)
    assert not any(tab.offers_today for tab in tabs)
