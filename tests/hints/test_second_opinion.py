from itertools import permutations

import pytest

from game.advice.in_suit.second_opinion import SecondOpinion
from game.advice.search.guesses import guesses
from game.advice.search.outlook import SURE, Outlook
from game.cards import DECK
from game.notation import format_move, parse_moves
from game.rules import RULE_SETS
from game.table import view_of
from game.work import completed
from tests.helpers import FIRST_SIX, position

ACME = RULE_SETS["acme"]
# The gap must take the waste's King, whichever way round the reserve's hidden cards lie.
ONE_GAP = (
    "KC / KD / JS / -; foundations JC JD 9H 9S; reserve TH JH KS; waste QS TS QC QD QH KH; pass 2"
)


@pytest.mark.parametrize("game", FIRST_SIX)
def test_guesses_are_distinct_whole_packs_that_look_like_the_view(game):
    view = view_of(RULE_SETS[game].start(1))
    found = list(guesses(view, 60))
    assert len(set(found)) == 60
    for guess in found:
        assert view_of(guess) == view
        assert sorted(card for pile in guess.piles().values() for card in pile) == list(DECK)


@pytest.mark.parametrize("reserve", ["", "KS", "QS KS", "JS QS KS", "TS JS QS KS"])
def test_a_few_unseen_cards_are_guessed_in_every_order(reserve):
    home = "KQJT9"[len(reserve.split())]
    current = position("acme", f"- / - / - / -; foundations KC KD KH {home}S; reserve {reserve}")
    hidden, top = current.reserve[:-1], current.reserve[-1:]
    reserves = [guess.reserve for guess in guesses(view_of(current), 16)]
    assert sorted(reserves) == sorted(order + top for order in permutations(hidden))


def first_after_solving(chances):
    opinion = SecondOpinion(ACME, view_of(position("acme", ONE_GAP)))
    outlooks = {
        parse_moves(move)[0]: Outlook(int(SURE * chance), 0) for move, chance in chances.items()
    }
    ranked = completed(opinion.reranked(outlooks))
    assert sorted(ranked) == sorted(outlooks)
    return format_move(ranked[0])


def test_the_solver_overrules_the_network_only_in_a_close_call():
    assert first_after_solving({"KS-4": 0.5, "KH-4": 0.49}) == "KH-4"
    assert first_after_solving({"KH-4": 0.5, "KS-4": 0.49}) == "KH-4"
    assert first_after_solving({"KS-4": 0.9, "KH-4": 0.01}) == "KS-4"
