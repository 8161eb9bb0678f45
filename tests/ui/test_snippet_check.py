"""What embedding.html is told about the attributes that a writer has chosen."""

from datetime import date

import pytest

from game.advice.search import completed
from game.ui.request import Request
from game.ui.sessions.exercise import Exercise
from game.ui.snippet_check import check

TABLE = "5S AS / 3D AH / - / AC"
LEAVE_ONE = "Checked: “Leave only 1 card” can be done, in 2 moves."


def checked(**attributes):
    return completed(check(Request("aces-up", **attributes), date(2026, 7, 26)))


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
        ({"position": f"{TABLE}; stock 2C"}, "four at a time"),
        ({"position": TABLE, "mark": "9H"}, "mark has “9H”"),
        ({"position": TABLE, "moves": "AH-x"}, "is not allowed"),
        ({"position": TABLE, "goal": "win"}, "The best possible is 1 card left"),
        ({"position": TABLE, "goal": "left 2"}, "met before any move"),
        ({"position": TABLE, "goal": "best", "moves": "AH-3"}, "do not reach the goal"),
        ({"position": "5S / 3D / 2H / 4C", "goal": "best"}, "no way to improve"),
    ],
)
def test_what_would_not_work_is_only_a_problem(attributes, cause):
    ((name, problem),) = checked(**attributes).items()
    assert name == "problem"
    assert cause in problem


def test_a_goal_that_the_solver_cannot_decide_is_refused(monkeypatch):
    monkeypatch.setattr(Exercise, "budget", 1)
    assert "cannot tell" in checked(deal="3", goal="win")["problem"]
