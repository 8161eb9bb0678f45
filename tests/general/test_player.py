"""Hint in the games that have no network: honest, true in what it says, and never in circles."""

import random
from functools import cache

import pytest

import upcard
from game.advice.hints import ranked_hints
from game.rules import RULE_SETS
from game.table import view_of
from game.work import completed
from tests.general.small_games import SMALL_GAMES
from tests.helpers import MORE_CASES, position

pytestmark = pytest.mark.slow
GAMES = SMALL_GAMES | {game: RULE_SETS[game] for game in ("klondike-3", "spider-1", "pyramid")}


@cache
def followed(name, deal):
    """Each position, with its hints."""
    rules, moments = GAMES[name], []
    now = rules.start(deal)
    while hints := completed(ranked_hints(rules, view_of(now))):
        moments.append((now, hints))
        assert len(moments) < 1000
        now = rules.apply(now, hints[0].move)
    return moments


def deals_of(name):
    return range(1, 6 if name in SMALL_GAMES else 2)


@pytest.mark.parametrize("name", GAMES)
def test_following_it_ends_by_legal_moves_and_never_comes_back_to_a_position(name):
    for deal in deals_of(name):
        moments = followed(name, deal)
        assert len({now for now, _ in moments}) == len(moments)
        for now, hints in moments:
            assert {move for move, _ in hints} <= set(GAMES[name].legal_moves(now))


@pytest.mark.parametrize("name", GAMES)
def test_what_it_says_of_the_move_itself_happens_when_the_move_is_made(name):
    rules = GAMES[name]

    def face_down(now):
        view = view_of(now)
        return sum(card < 0 for pile in (*view.columns, view.reserve) for card in pile)

    claims = {
        "it turns up a card": face_down,
        "it opens a gap": lambda now: sum(map(bool, now.columns)),
        "it frees a cell": lambda now: sum(map(len, now.cells)),
        "it finishes a suit": rules.cards_left,
        "it leaves one card fewer": rules.cards_left,
    }
    for deal in deals_of(name):
        for now, hints in followed(name, deal):
            for move, why in hints:
                after = rules.apply(now, move)
                for claim, count in claims.items():
                    assert claim not in why or count(after) < count(now), why
                assert "it wins the game" not in why or rules.is_won(after)


@pytest.mark.parametrize("game", MORE_CASES)
def test_the_order_of_unseen_cards_changes_no_hint(game):
    view = upcard.Game(game, 3).view()
    hints = view.hints()
    assert view.sample(random.Random(1)).view().hints() == hints
    assert [hint.chance for hint in hints] == [None] * len(hints) != []


def test_a_reason_counts_the_moves_to_what_it_promises():
    rules = RULE_SETS["klondike"]
    start = position("klondike", "?? ?? 5H / 7H / QC / ?? KD / ?? KH / ?? KC / ?? KS; waste 6S")
    whys = [why for _, why in completed(ranked_hints(rules, view_of(start)))]
    assert (
        "Move the Six of Spades on to the Seven of Hearts: "
        "it is the first of two moves that turn up a card." in whys
    )


def test_the_coach_says_that_it_does_not_know_the_game():
    with pytest.raises(upcard.InputError, match="The coach does not know Golf"):
        upcard.Game("golf", 1).grade()
