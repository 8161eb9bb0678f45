import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.advice.deal_lists import decode, encode, listed_deals, pick_deal
from game.advice.solver import solve
from game.cli import main
from game.publishing.worth import read_tables
from game.rules import RULE_SETS
from game.work import completed
from tests.helpers import FIRST_SIX, MORE_CASES
from tests.solver.oracle import lone_moves_in, verdicts, wins
from tools import deal_lists as tool
from tools.odds.store import PUBLISHED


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


@pytest.mark.slow
@pytest.mark.parametrize("game", MORE_CASES)
def test_a_later_game_lists_the_wins_behind_its_published_odds(game):
    rules, tables = RULE_SETS[game], read_tables(PUBLISHED)
    winnable, easy = listed_deals(rules, "winnable"), listed_deals(rules, "easy")
    assert len(winnable) == tables["winnable"][game]["winnable"]
    assert len(easy) == tables["honest"][game]["won"] > tables["honest"][game]["greedy_won"]
    assert tool.is_winnable(rules, winnable[-1])
    assert tool.is_easy(rules, easy[-1])


def test_the_tool_takes_the_wins_from_a_run_of_the_solver_and_plays_them_again(capsys):
    assert main(["solve", "coyote", "1-12", "--json"]) == 0
    rows, rules = capsys.readouterr().out.splitlines(), RULE_SETS["coyote"]
    listed = [deal for deal in listed_deals(rules, "winnable") if deal <= 12]
    assert tool.solved_wins(rules, rows) == listed != []
    with pytest.raises(ValueError, match="does not win"):
        tool.solved_wins(rules, ['{"deal": 1, "verdict": "winnable", "line": "d"}'])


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
