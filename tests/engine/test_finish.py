import pytest

from game.advice.finish import safe_moves, winning_line
from game.notation import format_moves
from game.rules import RULE_SETS
from game.table import is_all_seen, view_of
from game.work import completed
from tests.helpers import CASES, FIRST_SIX, played, position


def test_safe_moves_go_on_as_cards_are_uncovered():
    start = position("acme", "3H 2H / 9C / - / -; reserve 9S 5H 4H")
    assert format_moves(safe_moves(RULE_SETS["acme"], start)) == "2H-f 3H-f 4H-f 5H-f"


@pytest.mark.parametrize("game", FIRST_SIX)
def test_a_game_is_played_out_as_soon_as_no_card_is_unseen(game):
    for case in CASES[game]["wins"]:
        history = played(game, case["deal"], case["line"])
        views = [view_of(position) for position in history.positions]
        first = next(number for number, view in enumerate(views) if is_all_seen(view))
        assert completed(winning_line(history.rules, views[first - 1])) is None
        history.seek(first)
        history.play(completed(winning_line(history.rules, views[first])))
        assert history.status == "won"


def test_no_line_is_made_up_for_a_lost_ending():
    start = position("aces-up", "2H AC / 3S AD / 4C AH / 5D AS")
    assert completed(winning_line(RULE_SETS["aces-up"], start)) is None
