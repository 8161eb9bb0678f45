"""What the library knows with every card face up, and what it lets a player guess."""

import random
from collections import Counter

import pytest

import upcard
from game.cards import CODES
from tests.helpers import careless

GAMES = [rules.id for rules in upcard.games()]


def after(game, deal, moves):
    played = upcard.Game(game, deal)
    for move in moves:
        played.play(move)
    return played


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_has_the_same_view_and_tells_nothing_of_the_real_order(game):
    played = after(game, 7, careless(game, 7, most=9))
    view = played.view()
    shown = [card for pile in view.piles.values() for card in pile]
    assert sorted(filter(None, shown + view.unseen)) == sorted(
        CODES[c] for c in view.rules.shape.pack
    )
    assert len(view.unseen) == shown.count(None)
    first, second = (view.sample(random.Random(seed)) for seed in (1, 2))
    assert first.view() == second.view() == view
    assert len({first.position, second.position, played.position}) == (3 if view.unseen else 1)
    # Another game with this view gives the same sample.
    assert second.view().sample(random.Random(1)).position == first.position
    first.play(first.legal_moves()[0])


def test_every_unseen_card_is_as_likely_in_a_place_and_stays_face_down():
    view, chance = upcard.Game(position="?? 9D / ?? 4S / ?? KC / -").view(), random.Random(1)
    samples = [view.sample(chance) for _ in range(900)]
    assert {sample.view() for sample in samples} == {view}
    counts = Counter(sample.position.split()[0].strip("[]") for sample in samples)
    assert sorted(counts) == view.unseen
    assert all(250 < count < 350 for count in counts.values())


@pytest.mark.parametrize("game", GAMES)
def test_a_position_reads_back_and_plays_on_alike(game):
    line = careless(game, 7)
    played = after(game, 7, line[:20])
    copy = upcard.Game(game, position=played.position)
    for move in line[20:]:
        assert copy.legal_moves() == played.legal_moves()
        played.play(move)
        copy.play(move)
    assert (copy.status, copy.left) == (played.status, played.left)


def test_the_best_score_is_reached_by_its_line_and_par_by_following_hint():
    game = upcard.Game("aces-up", 3)
    best = game.best(lone_moves=False)
    assert (best.proved, after("aces-up", 3, best.line).left) == (True, best.left)
    assert 0 == game.best().left < best.left
    assert game.solve(lone_moves=False).verdict == "unwinnable"
    assert game.par() == upcard.autoplay(upcard.hint_player, "aces-up", [3])[0].left


def test_a_review_names_the_move_that_lost_and_a_line_that_wins():
    line = careless("aces-up", 20)
    review = after("aces-up", 20, line).review()
    assert (review.lost_at, review.blame, review.better) == (29, "mistake", review.line[0])
    assert after("aces-up", 20, line[: review.line_from] + review.line).status == "won"
    assert review.verdicts[28:30] == ["winnable", "unwinnable"]


def test_the_listed_deals_are_what_they_are_listed_as():
    assert upcard.deals("aces-up", "winnable")[1_499] == 6_477
    easy = upcard.deals("aces-up", "easy")[:5]
    assert upcard.autoplay(upcard.hint_player, "aces-up", easy).won == 5


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: upcard.deals("acme", "hard"), "'winnable' or 'easy'"),
        (lambda: upcard.deals(upcard.rules("acme", passes=3), "easy"), "no list of easy deals"),
        (lambda: upcard.Game().view().sample(7), "random.Random"),
        (lambda: upcard.Game().best(0), "budget"),
        (lambda: upcard.Game().review("many"), "budget"),
    ],
)
def test_a_bad_call_names_its_cause(call, cause):
    with pytest.raises(upcard.InputError, match=cause):
        call()
