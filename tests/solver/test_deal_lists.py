import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.advice.deal_lists import decode, encode, listed_deals, pick_deal
from game.advice.solver import solve
from game.rules import RULE_SETS
from game.work import completed
from tests.helpers import FIRST_SIX
from tests.solver.oracle import lone_moves_in, verdicts, wins
from tools import deal_lists as tool


@given(st.sets(st.integers(1, 5_000)))
def test_a_list_survives_being_written_as_text(deals):
    assert decode(encode(sorted(deals))) == sorted(deals)


@pytest.mark.parametrize("rules", FIRST_SIX.values(), ids=FIRST_SIX)
def test_a_sample_of_the_winnable_deals_can_be_won(rules):
    deals = listed_deals(rules, "winnable")
    assert len(deals) >= 1_000
    for deal in [*deals[::150], deals[-1]]:
        start = rules.start(deal)
        line = completed(solve(rules, start, tool.BUDGET, lone_moves=False)).line
        assert wins(rules, start, line), deal
        assert rules.family != "aces-up" or lone_moves_in(rules, start, line) == []


@pytest.mark.parametrize("rules", FIRST_SIX.values(), ids=FIRST_SIX)
def test_no_listed_deal_is_known_to_be_lost(rules):
    known = verdicts("aces-up-without-lone-moves" if rules.id == "aces-up" else rules.id)
    assert {known[deal] for deal in listed_deals(rules, "winnable") if deal in known} == {
        "winnable"
    }


def test_chance_can_pick_every_listed_deal():
    rules = RULE_SETS["acme"]
    deals = listed_deals(rules, "winnable")
    picked = [pick_deal(rules, "winnable", chance) for chance in (0, len(deals) - 1, len(deals))]
    assert picked == [deals[0], deals[-1], deals[0]]


def test_the_tool_finds_the_listed_deals_and_writes_them_as_a_module():
    rules, module = RULE_SETS["coyote"], {}
    deals = tool.find_deals(rules, "winnable", 5)
    exec(tool.module_text("winnable", {rules.id: encode(deals)}), module)
    assert decode(module["DEALS"][rules.id]) == listed_deals(rules, "winnable")[:5]


@pytest.mark.parametrize("kind", ["winnable", "easy"])
def test_a_rule_set_with_no_list_has_no_listed_deals(kind):
    unlisted = RULE_SETS["acme"].with_house_rules({"passes": 3})
    assert listed_deals(unlisted, kind) == []
