from itertools import pairwise

import pytest

from game.cards import UNSEEN
from game.rules import RULE_SETS
from game.table import view_of
from game.ui.table.picture import flights, picture_of
from tests.helpers import random_positions


@pytest.mark.parametrize("game", RULE_SETS)
def test_flights_account_for_every_change_forwards_and_back(game):
    rules = RULE_SETS[game]
    pictures = [picture_of(rules, view_of(position)) for position in random_positions(rules, 7)]
    for before, after in [*pairwise(pictures), *pairwise(pictures[::-1])]:
        moving = flights(before, after)
        sources = [flight.source for flight in moving]
        assert len(set(sources)) == len(sources) > 0
        places = {(name, depth): card for name in before for depth, card in enumerate(before[name])}
        for flight in moving:
            assert places.pop(flight.source) in (flight.card, UNSEEN) or flight.card == UNSEEN
        places |= {flight.target: flight.card for flight in moving}
        assert places == {
            (name, depth): card for name in after for depth, card in enumerate(after[name])
        }


def test_a_card_that_turns_over_where_it_lies_is_not_taken_for_its_twin():
    before, after = {"1": (UNSEEN, 45), "fS": ()}, {"1": (45,), "fS": (45,)}
    for one, other in ((before, after), (after, before)):
        assert (("1", 0), ("1", 0)) in [flight[1:] for flight in flights(one, other)]
