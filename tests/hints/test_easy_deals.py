import json

import pytest

from game.advice.deal_lists import listed_deals
from game.cli import main
from game.library.intervals import wilson_interval
from game.publishing.worth import read_tables
from game.rules import RULE_SETS
from tests.helpers import FIRST_SIX
from tools import deal_lists as tool
from tools.odds.store import PUBLISHED

ODDS = read_tables(PUBLISHED)["honest"]


@pytest.mark.slow
@pytest.mark.parametrize("rules", FIRST_SIX.values(), ids=FIRST_SIX)
def test_hint_wins_a_sample_of_the_easy_deals(rules):
    deals = listed_deals(rules, "easy")
    assert len(deals) >= (1_000 if rules.id == rules.family else 200)
    sample = deals[:: len(deals) // (25 if rules.family == "aces-up" else 2)]
    assert [deal for deal in sample if not tool.is_easy(rules, deal)] == []


@pytest.mark.slow
@pytest.mark.parametrize("rules", FIRST_SIX.values(), ids=FIRST_SIX)
def test_the_published_odds_count_the_deals_that_hint_wins(rules):
    """The list has each win that was counted, so Hint must win those of a stretch and no other."""
    odds = ODDS[rules.id]
    counted = [deal for deal in listed_deals(rules, "easy") if deal <= odds["deals"]]
    assert len(counted) == odds["won"]
    middle, reach = counted[len(counted) // 2], 60 if rules.family == "aces-up" else 3
    stretch = range(middle - reach, middle + reach)
    won = [deal for deal in stretch if tool.is_easy(rules, deal)]
    assert won == [deal for deal in counted if deal in stretch]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "last"), [("aces-up", 1_000), ("acme", 200), ("canfield", 50)])
def test_the_greedy_player_wins_as_published_and_less_than_hint(capsys, game, last):
    wins = sum(json.loads(row)["won"] for row in autoplayed(capsys, game, f"1-{last}", "--greedy"))
    low, high = wilson_interval(wins, last)
    assert low < ODDS[game]["greedy_won"] / ODDS[game]["deals"] < high
    assert wins < sum(deal <= last for deal in listed_deals(RULE_SETS[game], "easy"))


def autoplayed(capsys, *arguments):
    assert main(["autoplay", *arguments, "--json"]) == 0
    return capsys.readouterr().out.splitlines()


@pytest.mark.slow
def test_the_tool_takes_the_wins_from_autoplay(capsys):
    rules = RULE_SETS["aces-up"]
    found = tool.autoplayed_wins(rules, autoplayed(capsys, "aces-up", "1-200"))
    assert found == ([deal for deal in listed_deals(rules, "easy") if deal <= 200], 200)


def test_a_short_list_keeps_later_deals_that_hint_still_wins_and_then_gains_new_ones(monkeypatch):
    rules = RULE_SETS["aces-up"]
    first, _, third, fourth = listed_deals(rules, "easy")[:4]
    monkeypatch.setattr(tool, "listed_deals", lambda *_: [first, third - 1, third])
    assert tool.made_up_to(1, rules, [first], first) == [first]
    assert tool.made_up_to(3, rules, [first], first) == [first, third, fourth]


def test_the_tool_refuses_wins_that_are_not_hints(capsys):
    with pytest.raises(ValueError, match="otherwise"):
        tool.autoplayed_wins(RULE_SETS["coyote"], autoplayed(capsys, "coyote", "1-30", "--greedy"))
    with pytest.raises(ValueError, match="no deal"):
        tool.autoplayed_wins(RULE_SETS["coyote"], [])
