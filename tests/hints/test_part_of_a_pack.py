"""A set-up position may leave cards out. Hint must not wait for them."""

from itertools import permutations

import pytest

from game.advice.hints import hints_with_chances, outlook_of
from game.advice.search.outlook import SURE
from game.advice.solver import judge
from game.rules import RULE_SETS
from game.rules.positions import parse_position
from game.table import DRAW, view_of
from game.work import completed


def chance(rules, setup):
    return completed(outlook_of(rules, view_of(parse_position(rules, setup)))).chance / SURE


@pytest.mark.parametrize(
    "setup",
    [
        "AH / AS / AC / -; stock 2H 3H 4S 5C",
        "AH / KS / 9H / 4S; stock AS 3H 5S 2H",
        "AH / AS / AC / 9D; stock 2H 3H 4S 5C",
    ],
)
def test_before_the_last_deal_the_chance_is_the_share_of_orders_that_win(setup):
    rules = RULE_SETS["aces-up"]
    start = parse_position(rules, setup)
    while move := rules.safe_move(view_of(start)):
        start = rules.apply(start, move)
    dealt = [
        rules.apply(start.with_piles(stock=order), DRAW) for order in permutations(start.stock)
    ]
    wins = sum(completed(judge(rules, each)) == "winnable" for each in dealt)
    assert chance(rules, setup) == pytest.approx(wins / 24, abs=1e-5)


def test_a_suit_without_its_ace_can_never_be_cleared():
    setup = "AH / AS / AC / {}; stock 2H 3H 4S 5C 6H 7H 8S 9C"
    assert chance(RULE_SETS["aces-up"], setup.format("9D")) == 0
    assert chance(RULE_SETS["aces-up"], setup.format("-")) > 0.2


@pytest.mark.parametrize("passes", [None, 3])
@pytest.mark.parametrize("game", ["acme", "acme-classic", "coyote", "canfield"])
def test_the_acme_family_cannot_be_won_with_a_card_missing(game, passes):
    rules = RULE_SETS[game].with_house_rules({"passes": passes} if passes else {})
    setup = "KC / KD / QH / QS; foundations JC JD TH TS; reserve QD JH; stock KH JS QC"
    hints = completed(hints_with_chances(rules, view_of(parse_position(rules, setup))))
    assert {chance for _, chance in hints} == {0}
    assert chance(rules, f"{setup} KS") > 0
