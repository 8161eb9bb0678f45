import json
from pathlib import Path

import pytest

from game.advice.deal_lists import listed_deals
from game.cli import main
from game.rules import RULE_SETS
from tools import deal_lists as tool

ODDS = json.loads((Path(__file__).parents[2] / "static/pages/odds/honest.json").read_text())


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_hint_wins_a_sample_of_the_easy_deals(rules):
    deals = listed_deals(rules, "easy")
    assert len(deals) >= (1_000 if rules.id == rules.family else 200)
    sample = deals[:: len(deals) // (40 if rules.family == "aces-up" else 4)]
    assert [deal for deal in sample if not tool.is_easy(rules, deal)] == []


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_published_odds_count_the_easy_deals_and_beat_the_greedy_player(rules):
    odds = ODDS[rules.id]
    assert odds["won"] == sum(deal <= odds["deals"] for deal in listed_deals(rules, "easy"))
    assert odds["won"] > odds["greedy_won"]


def autoplayed(capsys, *arguments):
    assert main(["autoplay", *arguments, "--json"]) == 0
    return capsys.readouterr().out.splitlines()


def test_the_tool_takes_the_wins_from_autoplay(capsys):
    rules = RULE_SETS["aces-up"]
    deals = tool.autoplayed_wins(rules, autoplayed(capsys, "aces-up", "1-200"))
    assert deals == [deal for deal in listed_deals(rules, "easy") if deal <= 200]


def test_the_tool_refuses_wins_that_are_not_hints(capsys):
    with pytest.raises(ValueError, match="otherwise"):
        tool.autoplayed_wins(RULE_SETS["coyote"], autoplayed(capsys, "coyote", "1-30", "--greedy"))
    with pytest.raises(ValueError, match="no win"):
        tool.autoplayed_wins(RULE_SETS["coyote"], [])
