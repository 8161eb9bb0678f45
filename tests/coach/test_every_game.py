"""The coach and the solver's help, from the player's side, in the later rule sets."""

import pytest

from game.advice.deal_lists import listed_deals
from game.rules import RULE_SETS
from game.ui.play import assistance
from game.ui.review import review_buttons
from tests import helpers
from tests.coach.games import game_with_a_mistake
from tests.helpers import Device, make, think

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", ["klondike-3", "freecell", "yukon", "tripeaks", "pyramid"])
def test_a_mistake_is_reviewed_and_put_right_at_a_second_try(game):
    deal, line, worst = game_with_a_mistake(game, moves_after=0)
    tab = Device().tab(game, deal)
    make(tab, line)
    review_buttons.open_review(tab)
    think(tab.review)
    assert tab.review.words[0] == f"Accuracy {tab.review.report.accuracy} out of 100"
    review_buttons.turn_page(tab)
    assert tab.review.words[0] == f"Move {worst.at}: a mistake"
    review_buttons.try_again(tab)
    for move, made in ((worst.played, 0), (worst.best, 1)):
        helpers.play(tab.session, move)
        think(tab.session)
        assert tab.session.history.move_count == worst.at - 1 + made
        assert tab.session.message.startswith("Not that one") != made


@pytest.mark.parametrize("game", ["aces-up", "klondike", "spider-1"])
def test_can_i_still_win_shows_the_win_and_leaves_the_game_as_it_was(game):
    tab = Device().tab(game, listed_deals(RULE_SETS[game], "winnable")[0])
    own = tab.session
    assistance.can_i_win(own)
    think(own)
    review_buttons.show_win(tab)
    shown = tab.session.history
    assert own.rules.is_won(own.rules.after(own.history.positions[0], shown.line))
    tab.go_back()
    assert (tab.session, own.history.move_count) == (own, 0)
