"""The engine against decks, lines and move counts that were computed independently."""

import pytest

from game.cards import CODES, shuffled
from game.notation import format_move, format_moves
from tests.helpers import CASES, DATA, played


def cases(kind):
    return [
        pytest.param(game, case, id=f"{game}-{case['deal']}")
        for game, kinds in CASES.items()
        for case in kinds[kind]
    ]


@pytest.mark.parametrize("row", (DATA / "decks.txt").read_text().splitlines())
def test_a_deal_number_keeps_its_cards(row):
    deal, *codes = row.split()
    assert [CODES[card] for card in shuffled(int(deal))] == codes


@pytest.mark.parametrize(("game", "case"), cases("wins"))
def test_winning_lines_win_and_never_pass_a_dead_end(game, case):
    history = played(game, case["deal"], case["line"])
    statuses = [history.rules.status(position) for position in history.positions]
    assert statuses == ["playing"] * history.move_count + ["won"]
    assert history.cards_left == 0
    assert format_moves(history.moves) == case["line"]


@pytest.mark.parametrize(("game", "case"), cases("losses"))
def test_best_losing_lines_reach_their_score(game, case):
    history = played(game, case["deal"], case["line"])
    assert history.cards_left == case["fewest_left"]
    assert history.status != "won"


@pytest.mark.parametrize(("game", "case"), cases("move_counts"))
def test_legal_moves_and_their_counts(game, case):
    history = played(game, case["deal"], case["after"])
    rules, positions, counts = history.rules, [history.position], []
    for _ in case["lines_by_depth"]:
        positions = [rules.apply(p, move) for p in positions for move in rules.legal_moves(p)]
        counts.append(len(positions))
    assert sorted(map(format_move, rules.legal_moves(history.position))) == sorted(case["legal"])
    assert counts == case["lines_by_depth"]
