import pytest

from game.advice.hints import hint
from game.cards import shuffled
from game.rules import RULE_SETS
from game.table import view_of
from tests.helpers import move, position, random_positions


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_following_hint_ends_every_game_without_a_lone_move(rules):
    for deal in range(1, 41):
        for current in (rules.deal(shuffled(deal)), list(random_positions(rules, deal, 40))[-1]):
            met = set()
            while suggested := hint(rules, view_of(current)):
                assert suggested in rules.legal_moves(current)
                assert not current.is_lone(suggested)
                assert current not in met
                met.add(current)
                current = rules.apply(current, suggested)
                current = current._replace(pass_number=min(current.pass_number, 2))
            assert rules.status(current) != "playing"


@pytest.mark.parametrize(
    ("game", "setup", "expected"),
    [
        ("aces-up", "7H / KH / 2C / 9S", "7H-x"),
        ("aces-up", "3C 9D / 2H 4S / KH / -", "4S-4"),
        ("aces-up", "3C / 4S / KH / -; stock 2D 3D 4D 5D", "d"),
        ("acme", "9C / 8C / 5D / 5S; reserve 3H KH", "8C-1"),
    ],
)
def test_hints_are_sensible(game, setup, expected):
    assert hint(RULE_SETS[game], view_of(position(game, setup))) == move(expected)
