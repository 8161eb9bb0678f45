"""House rules by example: how they are named and refused, and what they change."""

import pytest

from game.errors import InputError
from game.rules import RULE_SETS
from game.rules.house import parse_house_rules
from game.rules.positions import parse_position
from game.table import DRAW
from tests.helpers import move
from tests.house_rules.every_spec import ACME_FAMILY, house


def test_a_house_rule_makes_a_rule_set_of_its_own_unless_there_is_one():
    rules = house("acme", turn=1, passes=3, in_suit=False)
    assert rules.name == "Acme (in_suit=false, passes=3)"
    assert rules.id not in RULE_SETS
    assert house("acme", passes=2) is RULE_SETS["acme"]
    assert house("acme", refills=True, runs_move=True) is RULE_SETS["coyote"]


@pytest.mark.parametrize(
    ("game", "changes", "cause"),
    [
        ("acme", {"pases": 3}, "no house rule “pases”. Acme has: aces_start, "),
        ("aces-up", {"passes": 3}, "no house rule “passes”. Aces Up has: only_aces_move"),
        ("coyote", {"only_aces_move": True}, "Coyote has: aces_start, "),
        (
            "acme",
            {"passes": 0},
            "passes must be a whole number from 1, or None for no limit",
        ),
        ("acme", {"passes": "3"}, "not the text “3”"),
        ("acme", {"passes": True}, "not True"),
        ("acme", {"passes": 2.0}, "not 2.0"),
        ("acme", {"turn": None}, "turn must be a whole number from 1 to 34, not None"),
        ("acme", {"turn": 35}, "from 1 to 34"),
        ("acme", {"in_suit": "false"}, "in_suit must be True or False"),
        ("acme", {"in_suit": 0}, "in_suit must be True or False, not 0"),
    ],
)
def test_a_bad_house_rule_names_its_cause(game, changes, cause):
    with pytest.raises(InputError, match=cause):
        house(game, **changes)


def test_ways_to_type_house_rules():
    typed = [" Passes = None ", "in-suit=FALSE", "turn=2", "refills=yes", "turn=02"]
    assert parse_house_rules(typed) == {
        "passes": None,
        "in_suit": False,
        "turn": 2,
        "refills": True,
    }


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(["passes"], "NAME=VALUE"), (["passes="], "NAME=VALUE"), (["turn=1", "turn=2"], "two diff")],
)
def test_a_mistyped_house_rule_names_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_house_rules(typed)


def test_no_two_specs_have_the_same_rule_text():
    assert len({tuple(rules.rule_lines()) for rules in ACME_FAMILY}) == len(ACME_FAMILY)


@pytest.mark.parametrize(
    ("passes", "text", "refusal"),
    [
        (1, "go through it once", "The stock is empty"),
        (2, "go through it twice", "Both passes are used up"),
        (3, "go through it three times", "All three passes are used up"),
    ],
)
def test_the_stock_gives_as_many_passes_as_the_rules_say(passes, text, refusal):
    rules, shown = house("acme", passes=passes, turn=2), []
    position = parse_position(rules, "KC / KD / KH / KS; stock 5C 6C 7C")
    while DRAW in rules.legal_moves(position):
        position = rules.apply(position, DRAW)
        shown += position.waste[-1:]
    assert shown == [move("6C-f").card, move("7C-f").card] * passes
    assert rules.rule_lines()[-1] == f"The stock turns two cards at a time, and you may {text}."
    assert rules.refusal(position, DRAW) == refusal
    assert position.pass_number == passes


@pytest.mark.parametrize(
    ("passes", "good", "bad", "cause"),
    [(1, 1, 2, "is 1, not"), (3, 3, 4, "from 1 to 3"), (None, 7, 0, "a number from 1")],
)
def test_a_position_may_be_on_any_pass_that_the_rules_have(passes, good, bad, cause):
    rules = house("acme", passes=passes)
    assert parse_position(rules, f"KC / - / - / -; pass {good}").pass_number == good
    with pytest.raises(InputError, match=cause):
        parse_position(rules, f"KC / - / - / -; pass {bad}")


@pytest.mark.parametrize(("take_back", "status"), [(True, "playing"), (False, "lost")])
@pytest.mark.parametrize(
    "text",
    [
        "6S / KC / KD / KH; foundations 5H; waste 4C",
        "6S / 4C / KD / KH; foundations 5H; reserve 9C",
    ],
)
def test_a_game_goes_on_while_taking_a_card_back_would_help(text, take_back, status):
    rules = house("canfield", take_back=take_back, passes=1)
    assert rules.status(parse_position(rules, text)) == status


def test_a_card_is_not_safe_while_another_could_come_back_on_to_it():
    # The Four of Spades could come back on to the Five, and hold the Three of Diamonds.
    text = "5H / KC / KD / KH; foundations 4H 4C 4S AD; waste 2D 3D; reserve KS"
    for take_back, safe in ((False, move("5H-f")), (True, None)):
        rules = house("canfield", take_back=take_back)
        assert rules.safe_move(parse_position(rules, text)) == safe
