"""House rules as a player or a page chooses them."""

import re

import pytest

from game.records.statistics.results import Figures
from game.rules import RULE_SETS, find_rules
from game.rules.house import parse_house_rules
from game.ui.house_rules import fields_of, outcome_of
from game.ui.links import address_of
from game.ui.play import assistance
from game.ui.review import review_buttons
from game.ui.screen import screen_of
from tests.helpers import Device, careless, make, texts, think


@pytest.mark.parametrize("game", RULE_SETS)
def test_every_value_that_the_dialog_offers_can_be_played_or_is_refused_in_words(game):
    rules = RULE_SETS[game]
    assert {field.name for field in fields_of(rules)} == set(rules.relatives.options)
    for field in fields_of(rules):
        for value in field.choices or ("true", "false"):
            changed, words = outcome_of(rules, parse_house_rules([f"{field.name}={value}"]))
            assert (changed is rules) == (value == field.value)
            assert changed.rule_lines() if changed else words.startswith("No game")


def test_house_rules_that_equal_a_named_rule_set_are_that_one():
    chosen, words = outcome_of(RULE_SETS["klondike"], {"turn": 3})
    assert (chosen.id, words) == ("klondike-3", "These are the rules of Klondike, Turn 3.")


@pytest.mark.parametrize("typed", ["passes=3 turn=2", "Turn = 2, passes: 3;", " turn=2\npasses=3"])
def test_the_attribute_is_read_as_people_type_it_and_travels_in_the_address(typed):
    session = Device().tab("klondike", 5, rules=typed).session
    assert address_of(session) == "?game=klondike,turn=2,passes=3&deal=5"
    assert session.rules.title == "Klondike (Cards turned: 2, Passes: 3)"


@pytest.mark.parametrize("typed", ["cells=2", "easy"])
def test_a_bad_rule_gets_the_good_ones_over_the_usual_game(typed):
    session = Device().tab("klondike", rules=typed).session
    assert session.rules.id == "klondike"
    assert session.message.endswith("Klondike has: turn, passes, take_back, kings_only.")


@pytest.mark.parametrize(("game", "is_measured"), [("golf", True), ("golf,wraps=true", False)])
def test_only_chances_that_were_measured_are_shown(game, is_measured):
    device, line = Device(), careless(game, 4)
    device.record().settings.choose("coach", "on")
    tab, said = device.tab(game, 4), []
    for move in line:
        think(tab.session)
        said += [texts(tab)["chance"], tab.session.message]
        assistance.hint(tab.session)
        think(tab.session)
        said.append(tab.session.message)
        make(tab, [move])
    review_buttons.open_review(tab)
    think(tab.session)
    screen = screen_of(tab, Figures())
    assert tab.session.rules is find_rules(game)
    assert any(re.search("%|expect", words) for words in said) == is_measured
    assert screen.flags["chart"] == is_measured
    assert ("not measured" in screen.texts["aside-footnote"]) != is_measured
