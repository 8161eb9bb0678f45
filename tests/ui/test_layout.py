from itertools import combinations

import pytest

from game.rules import RULE_SETS, find_rules
from game.ui.table.layout import arrange

GAMES = [*RULE_SETS, "freecell,cells=0", "freecell,cells=8", "golf,turn=3", "forty-thieves,turn=3"]


@pytest.mark.parametrize("shape", ["upright", "wide", "sideways"])
@pytest.mark.parametrize("game", GAMES)
def test_every_pile_is_on_the_table_and_only_places_lie_on_each_other(game, shape):
    rules = find_rules(game)
    arrangement = arrange(rules, shape)
    spots = {name: arrangement.spots[name] for name in rules.piles}
    assert all(0 <= spot.x <= arrangement.across - 1 + 1e-9 for spot in spots.values())
    for (name, one), (other_name, other) in combinations(spots.items(), 2):
        is_level = (one.rows, one.foot) == (other.rows, other.foot)
        if is_level and abs(one.x - other.x) < 0.99 and abs(one.down - other.down) < 1.4:
            assert other_name in rules.covers[name]
