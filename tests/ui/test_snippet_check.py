"""What embedding.html is told about the attributes that a writer has chosen."""

from datetime import date

import pytest

from game.rules import RULE_SETS
from game.rules.positions import format_position
from game.table import view_of
from game.ui.learn.exercise import Exercise
from game.ui.learn.snippet_check import check
from game.ui.request import Request
from game.work import completed

TABLE = "5S AS / 3D AH / - / AC"
LEAVE_ONE = "Checked: “Discard one card” can be done, in 2 moves."


def checked(game="aces-up", **attributes):
    return completed(check(Request(game, **attributes), date(2026, 7, 26)))


@pytest.mark.parametrize(
    ("attributes", "settled"),
    [
        ({"deal": "Deal #5"}, {"deal": "5"}),
        ({"deal": "Today."}, {"deal": "today"}),
        ({"deal": "Today.", "mark": "1"}, {"deal": "20260726"}),
        ({"position": TABLE, "moves": "AS-3 {So.}", "start": "1"}, {}),
        (
            {"position": TABLE, "goal": "left 1"},
            {"note": LEAVE_ONE},
        ),
        (
            {"position": "5S AS / AH / - / AC", "goal": "best"},
            {"goal": "win", "note": "Checked: “Win from here” can be done, in 2 moves."},
        ),
        (
            {"position": TABLE, "goal": "best"},
            {
                "goal": "left 1",
                "note": f"{LEAVE_ONE} No line does better.",
            },
        ),
    ],
)
def test_what_works_is_settled(attributes, settled):
    assert checked(**attributes) == settled


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ({"deal": "01/02/2026"}, "day and month swapped"),
        ({"mark": "1"}, "needs a “position”"),
        ({"position": f"{TABLE}; stock 2C"}, "4 at a time"),
        ({"position": TABLE, "mark": "9H"}, "mark has “9H”"),
        ({"position": TABLE, "goal": "win"}, "The best possible is to discard one card"),
        ({"position": TABLE, "goal": "left 2"}, "met before any move"),
        ({"position": TABLE, "goal": "best", "moves": "AH-3"}, "do not reach the goal"),
        ({"position": "5S / 3D / 2H / 4C", "goal": "best"}, "no way to improve"),
    ],
)
def test_what_would_not_work_is_only_a_problem(attributes, cause):
    ((name, problem),) = checked(**attributes).items()
    assert name == "problem"
    assert cause in problem


def test_the_moves_that_cannot_be_played_are_picked_out_from_those_that_can():
    answer = checked(position=TABLE, moves="AH-x {No.} AS-3 d 5S-x", start="0")
    assert "is not allowed" in answer["problem"]
    assert answer["illegal"] == "0 2"


def test_an_exercise_from_a_real_game_is_not_called_checked():
    acme = RULE_SETS["acme"]
    position = format_position(acme, view_of(acme.start(1)))
    ((name, warning),) = checked("acme", position=position, goal="left 45").items()
    assert name == "warning"
    assert "depends on cards that were not named" in warning


def test_an_example_that_plays_on_with_an_unnamed_card_has_a_warning():
    position = "?? 5S / AS / - / AC AD AH"
    assert checked(position=position, moves="5S-x") == {}
    assert "not named" in checked(position=position, moves="5S-x AS-3")["warning"]


def test_unnamed_cards_that_stay_hidden_put_in_doubt_only_what_cannot_be_done():
    position = "?? ?? 5S / AS / AC 2D / AD AH 3H"
    assert checked(position=position, goal="left 4") == {
        "note": "Checked: “Discard one card” can be done, in 1 move."
    }
    for goal in ("win", "best"):
        stuck = checked(position="?? 5S / AS AC / AD 2D / AH 3H", goal=goal)
        assert stuck["problem"].endswith("That may depend on cards that were not named.")


def test_a_goal_that_the_solver_cannot_decide_is_refused(monkeypatch):
    monkeypatch.setattr(Exercise, "budget", 1)
    assert "cannot tell" in checked(deal="3", goal="win")["problem"]
