import random

import pytest

from game.cards import CODES, card_of
from game.notation import format_move
from game.rules import RULE_SETS
from tests.helpers import FIRST_SIX, position
from tests.hints.samples import followed, games, hints_for, moments


@pytest.mark.slow
@pytest.mark.parametrize("game", FIRST_SIX)
def test_following_hint_ends_the_game(game):
    rules = RULE_SETS[game]
    for moments_of_game in games(game):
        statuses = [rules.status(current) for current, _ in moments_of_game]
        assert set(statuses[:-1]) <= {"playing"}
        assert statuses[-1] != "playing"


@pytest.mark.slow
@pytest.mark.parametrize("game", FIRST_SIX)
def test_hints_are_legal_and_distinct_and_never_lone(game):
    for current, moves in moments(game):
        assert len(set(moves)) == len(moves)
        assert set(moves) <= set(RULE_SETS[game].legal_moves(current))
        assert not any(RULE_SETS[game].is_lone(current, move) for move in moves)


def broken_run(chance):
    """One or two runs of a suit, cut into columns at random, with gaps to shuffle them through."""
    columns = []
    for suit in range(chance.randint(1, 2)):
        run = [CODES[card_of(rank, suit)] for rank in range(13, chance.randint(3, 10), -1)]
        cuts = sorted(chance.sample(range(1, len(run)), chance.randint(0, 1 if suit else 2)))
        columns += [run[a:b] for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
    columns = [*(" ".join(column) for column in columns), "-", "-", "-"][:4]
    chance.shuffle(columns)
    return " / ".join(columns) + "; stock 9S 5H 2S; waste 7H"


@pytest.mark.slow
@pytest.mark.parametrize("game", ["acme", "coyote"])
def test_joining_columns_never_goes_round_in_circles(game):
    rules, chance = RULE_SETS[game], random.Random(1)
    for _ in range(80):
        *_, (end, _) = followed(rules, position(game, broken_run(chance)))
        assert rules.status(end) == "lost"


@pytest.mark.parametrize(
    "setup",
    [
        # The Five could go back and forth between two Sixes that both fit their foundations.
        "6H 5S / 6D / KC / KS; foundations 5H 5D; waste 9C",
        "6H 5S / - / KC / KS; foundations 5H; waste 9C QH 8D; pass 2",
        "7S / 9C / KC / KS; reserve 3C 4C; waste 2D; stock 3D 4D 6H 5D 8H JD 2H; pass 2",
    ],
)
def test_canfield_ends_where_it_could_turn_or_shift_for_ever(setup):
    rules = RULE_SETS["canfield"]
    *before, (end, _) = followed(rules, position("canfield", setup))
    assert before
    assert rules.status(end) == "lost"


@pytest.mark.parametrize(
    ("game", "setup", "expected"),
    [
        ("aces-up", "7H / KH / 2C / 9S", "7H-x"),
        ("aces-up", "3C 9D / 2H 4S / KH / -", "4S-4"),
        ("aces-up", "3C / 4S / KH / -; stock 2D 3D 4D 5D", "d"),
        ("aces-up", "AC / AD / 9S AH / -; stock AS 2S 3S 4S", "AH-4"),
        ("acme", "9C / 8C / 5D / 5S; reserve 3H KH", "8C-1"),
        ("acme", "9C / 8C 7C / - / 5S; reserve 3H KH", "7C-3"),
        ("canfield", "9C / 8C / 5D / 5S; reserve 3H KH; stock 2C 3C 4C", "d"),
    ],
)
def test_hints_are_sensible(game, setup, expected):
    assert format_move(hints_for(game, setup)[0].move) == expected


def test_the_only_gap_goes_to_the_card_that_needs_it():
    # Only the gap can take the King of Hearts off the waste. The reserve's King would block it.
    setup = "KC / KD / JS / -; foundations JC JD JH 9S; reserve KS; waste QS TS QC QD QH KH; pass 2"
    hints = hints_for("acme", setup)
    assert [format_move(move) for move, _ in hints] == ["KH-4", "KS-4"]
