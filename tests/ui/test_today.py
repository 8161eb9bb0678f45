from game.deals import deal_of_day
from game.rules import RULE_SETS
from game.ui.progress.today import todays_state
from tests.helpers import Device, careless, make


def test_the_menu_says_how_far_todays_deal_of_this_game_has_got():
    device = Device()
    deal = deal_of_day(device.record().system.today())
    line, tab = careless("aces-up", deal), device.tab("aces-up", deal)

    def state(game="aces-up"):
        return todays_state(tab.record, RULE_SETS[game])

    assert state() == ("Not played", False)
    make(tab, line[:1])
    assert state() == ("In progress", False)
    make(tab, line[1:])
    assert state() == (f"✓ {tab.session.shown_left} left", True)
    assert state("acme") == ("Not played", False)
