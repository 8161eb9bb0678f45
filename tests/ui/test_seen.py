import pytest

from game.rules import RULE_SETS
from game.table import DRAW, view_of
from game.ui.table.seen import has_seen_cards, seen_cards

WITH_A_WASTE = [rules for rules in RULE_SETS.values() if rules.foundations and rules.passes != 1]


def through_the_stock(rules, position):
    """The position after each turn."""
    turns = []
    while position.stock:
        turns.append(position := rules.apply(position, DRAW))
    return turns


@pytest.mark.parametrize("rules", WITH_A_WASTE, ids=lambda rules: rules.id)
def test_only_seen_cards_are_shown_and_in_the_order_in_which_they_then_come(rules):
    start = rules.start(7)
    assert not has_seen_cards(rules, view_of(start))
    first_pass = through_the_stock(rules, start)
    stock, waste = seen_cards(rules, view_of(first_pass[2]))
    assert (stock.cards, stock.note) == ((), "Not seen yet.")
    assert "come round again in this order" in waste.note

    turned_over = rules.apply(first_pass[-1], DRAW)
    stock, *_ = seen_cards(rules, view_of(turned_over))
    second_pass = through_the_stock(rules, turned_over)
    assert stock.cards == second_pass[-1].waste[len(turned_over.waste) :]
    assert second_pass[-1].waste[: len(waste.cards)] == waste.cards
    if rules.spec.turn > 1:
        on_top = [stock.cards[place] for place in sorted(stock.comes_up)]
        assert on_top == [position.waste[-1] for position in second_pass]
    (waste,) = seen_cards(rules, view_of(second_pass[-1]))
    assert ("will not come round" in waste.note) == (rules.spec.passes == 2)


def test_aces_up_has_no_seen_cards_to_come():
    rules = RULE_SETS["aces-up"]
    assert not has_seen_cards(rules, view_of(rules.start(7)))
