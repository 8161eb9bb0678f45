"""Properties that every rule set must have, on seeded random games."""

from itertools import islice

import pytest

from game.cards import DECK, UNSEEN
from game.notation import format_moves, parse_moves
from game.rules import RULE_SETS
from game.rules.dead_ends import is_dead_end
from game.table import DRAW, Move, view_of
from tests.helpers import CASES, FIRST_SIX, played, random_positions, reachable

every_rule_set = pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
family = pytest.mark.parametrize(
    "rules", [r for r in RULE_SETS.values() if r.family == "acme"], ids=lambda rules: rules.id
)


def every_move(rules):
    targets = (*rules.columns[:11], *rules.cells, "c", "x", "f", "waste", "4H")
    return [DRAW, *(Move(card, to) for card in DECK for to in targets)]


@pytest.mark.slow
@every_rule_set
def test_random_play(rules):
    for deal in range(1, 13 if rules.id in CASES else 4):
        for number, position in enumerate(random_positions(rules, deal)):
            piles, legal, view = position.piles(), rules.legal_moves(position), view_of(position)
            assert sorted(card for name in rules.piles for card in piles[name]) == sorted(
                rules.shape.pack
            )
            assert len(set(legal)) == len(legal)
            assert parse_moves(format_moves(legal)) == legal
            assert rules.legal_moves(view) == legal
            assert rules.status(view) == rules.status(position)
            assert legal or rules.status(position) != "playing"
            assert set(view.reserve[:-1]) <= {UNSEEN}
            assert [rules.legal(position, move) for move in legal] == legal
            assert rules.safe_move(view) in (None, *legal)
            if number % 40 == 0:
                for move in every_move(rules):
                    if allowed := rules.legal(position, move):
                        assert allowed in legal or allowed.to in rules.cells
                    else:
                        assert move not in legal
                        assert rules.refusal(position, move) == rules.refusal(view, move) != ""


@pytest.mark.slow
@family
def test_dead_ends_agree_with_exhaustive_search(rules):
    def gained(start, now):
        return (
            len(now.reserve) < len(start.reserve)
            or len(now.stock + now.waste) < len(start.stock + start.waste)
            or rules.cards_left(now) < rules.cards_left(start)
        )

    verdicts = []
    for deal in range(1, 61):
        for start in islice(random_positions(rules, deal), 0, None, 5):
            unseen = UNSEEN in view_of(start).stock
            goes_on = unseen or any(gained(start, now) for now in reachable(rules, start))
            if not rules.is_won(start):
                assert is_dead_end(rules, start) != goes_on, start
                verdicts.append(goes_on)
    assert verdicts.count(False) > 20


@pytest.mark.parametrize("rules", FIRST_SIX.values(), ids=FIRST_SIX)
def test_a_safe_move_never_loses_a_win(rules):
    checked = 0
    for case in CASES[rules.id]["wins"]:
        for position in played(rules.id, case["deal"], case["line"]).positions[-25:]:
            if safe := rules.safe_move(view_of(position)):
                assert _can_win(rules, rules.apply(position, safe)), position
                checked += 1
    assert checked > 20


def _can_win(rules, start):
    """Exhaustive, but best score first, so that a win is soon found."""
    met, frontier = {start}, [start]
    while frontier:
        frontier.sort(key=lambda position: (rules.cards_left(position), len(position.stock)))
        position = frontier.pop(0)
        if rules.is_won(position):
            return True
        afters = {rules.apply(position, move) for move in rules.legal_moves(position)}
        frontier += afters - met
        met |= afters
    return False
