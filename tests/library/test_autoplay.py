import random
import sys
from math import comb

import pytest

import upcard
from game.advice.deal_lists import listed_deals
from game.library.intervals import format_share, mean_interval, paired_interval, wilson_interval
from game.library.results import compare_scores
from game.rules import RULE_SETS
from tests.helpers import FIRST_SIX


@pytest.mark.parametrize("game", [*FIRST_SIX, upcard.rules("canfield", take_back=True)], ids=str)
def test_a_random_player_ends_its_games_with_lines_that_replay(game):
    chance = random.Random(1)
    results = upcard.autoplay(lambda view: chance.choice(view.legal_moves()), game, range(1, 4))
    assert [result.deal for result in results] == [1, 2, 3]
    for result in results:
        replay = upcard.Game(game, result.deal)
        for move in result.line:
            replay.play(move)
        assert (replay.status, replay.left) == ("won" if result.won else "lost", result.left)


def test_hint_as_a_player_wins_the_easy_deals():
    results = upcard.autoplay(upcard.hint_player, "aces-up", iter(range(50, 70)))
    easy = [deal for deal in listed_deals(RULE_SETS["aces-up"], "easy") if 50 <= deal < 70]
    assert [result.deal for result in results if result.won] == easy != []
    assert (results.won, results.rate) == (len(easy), len(easy) / 20)
    assert results.interval == wilson_interval(len(easy), 20)


def fails(view):
    return view.legal_moves()[99]


@pytest.mark.parametrize(
    ("choose", "cause"),
    [
        (lambda view: None, "At move 1 of deal 3, the player gave no legal move: None is not"),
        (lambda view: view.legal_moves(), r"\['3D-x', '7S-x'\] is not a move"),
        (lambda view: "3D-x", "At move 2 of deal 3.*3D-x is not allowed. A discarded card stays"),
        (fails, r"raised IndexError: list index out of range \(test_autoplay.py, line \d+\)"),
        (lambda: "d", "raised TypeError: .*takes 0 positional arguments"),
        (lambda view: sys.exit(), "raised SystemExit"),
        (lambda view: view.legal_moves()[0], r"still not ended the game. Its last moves: \w\w-\d"),
    ],
)
def test_a_bad_player_is_told_where_and_why(choose, cause):
    with pytest.raises(upcard.PlayerError, match=cause):
        upcard.autoplay(choose, "aces-up", [3])


def test_a_players_own_error_keeps_its_traceback():
    with pytest.raises(upcard.PlayerError) as caught:
        upcard.autoplay(fails, "aces-up", [3])
    assert isinstance(caught.value.__cause__, IndexError)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("aces-up", fails, [1]), "A player is a function"),
        ((fails, "aces-up", 1000), "a range or a list"),
        ((fails, "aces-up", "1-1000"), "a range or a list"),
        ((fails, "aces-up", range(1000)), "no deal “0”"),
        ((fails, "aces-up", []), "no deals"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause):
    with pytest.raises(upcard.InputError, match=cause):
        upcard.autoplay(*arguments)


def test_only_the_same_deals_can_be_compared():
    first, second = (upcard.autoplay(upcard.greedy_player, "aces-up", [deal]) for deal in (1, 2))
    with pytest.raises(upcard.InputError, match="same deals"):
        first.compare(second)


def test_a_comparison_counts_deal_by_deal():
    found = compare_scores([0, 0, 0, 5, 9], [0, 2, 4, 0, 3])
    assert (found.gained, found.lost, found.difference) == (2, 1, 0.2)
    assert (found.left_difference, found.left_interval) == (1.0, None)


def test_intervals_by_example():
    assert format_share(481, 1000) == "481 of 1,000, 48.1% (95% interval 45.0% to 51.2%)"
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert mean_interval([0, 2] * 50) == pytest.approx((0.803, 1.197), abs=1e-3)


@pytest.mark.parametrize(("gain", "loss"), [(0.01, 0.03), (0.1, 0.1), (0.3, 0.05)])
def test_the_paired_interval_covers_the_true_difference_about_95_times_in_100(gain, loss):
    deals, covered = 100, 0.0
    for gained in range(deals + 1):
        for lost in range(deals + 1 - gained):
            low, high = paired_interval(gained, lost, deals)
            ways = comb(deals, gained) * comb(deals - gained, lost)
            chance = ways * gain**gained * loss**lost * (1 - gain - loss) ** (deals - gained - lost)
            covered += chance * (low <= gain - loss <= high)
    assert 0.93 < covered < 0.99
