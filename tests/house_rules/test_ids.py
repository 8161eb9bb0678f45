"""A rule set with house rules has one id, which can be typed, linked and stored."""

import pickle

import pytest

from game.errors import InputError
from game.rules import RULE_SETS, find_rules
from game.ui.links import address_of
from tests.helpers import Device, exported, give_up, import_into, make, play
from tests.house_rules.every_spec import EVERY_SPEC


def test_every_id_reads_back_as_the_same_rules():
    assert len({rules.id for rules in EVERY_SPEC}) == len(EVERY_SPEC)
    assert all(
        find_rules(rules.id) is pickle.loads(pickle.dumps(rules)) is rules for rules in EVERY_SPEC
    )


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("Acme (passes = 3)", "acme,passes=3"),
        ("klondike,passes=3,turn=3", "klondike-3,passes=3"),
        ("klondike-3 turn=2 passes=3", "klondike,turn=2,passes=3"),
        ("klondike,turn=3", "klondike-3"),
        ("spider-4,suits=2", "spider-2"),
        ("bakers game, in-suit=no, cells=2", "freecell,cells=2"),
    ],
)
def test_equal_rules_have_one_id(typed, id):
    assert find_rules(typed).id == id


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("spider-1,suits=3", "suits must be 1 or 2 or 4, not 3"),
        ("freecell,cells=9", "from 0 to 8"),
        ("freecell,turn=3", "FreeCell has: cells, in_suit, kings_only"),
        ("freecell,cells=2,hard", "NAME=VALUE"),
    ],
)
def test_a_bad_id_names_its_cause(typed, cause):
    with pytest.raises(InputError, match=cause):
        find_rules(typed)


def test_every_stock_that_turns_has_turn_and_passes():
    turning = [rules for rules in RULE_SETS.values() if rules.table.waste]
    assert all({"turn", "passes"} <= set(rules.spec._fields) for rules in turning)


def test_a_game_under_house_rules_is_linked_saved_counted_exported_and_reset():
    device, game = Device(), "freecell,cells=2"
    tab = device.tab("FreeCell (cells=2)", 1)
    assert address_of(tab.session) == f"?game={game}&deal=1"
    make(tab, "6S-c")
    give_up(tab)
    tab.ask_for(2)
    play(tab.session, tab.session.rules.legal_moves(tab.session.view)[0])
    assert device.tab().session.history.position == tab.session.history.position
    assert (device.figures(game).played, device.figures("freecell").played) == (1, 0)

    other = Device(seed=1)
    import_into(other.tab(), exported(device))
    assert other.figures(game).played == 1
    assert other.tab(game).session.history.move_count == 1
    other.record().reset()
    assert other.figures(game).played == 0
