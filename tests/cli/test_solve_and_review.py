"""`upcard solve` and `upcard review`."""

import pytest

from game.cards import CODES, shuffled
from game.cli import main, workers
from game.notation import format_moves
from game.rules import RULE_SETS
from tests.helpers import CASES, careless, move, played, winning
from tests.solver.oracle import spoiled, verdicts


def test_a_range_is_solved_in_order_by_several_processes(rows, monkeypatch):
    monkeypatch.setattr(workers, "core_count", lambda: 2)
    found = rows("solve", "acme-classic", "1-12")
    assert [row["deal"] for row in found] == list(range(1, 13))
    for row in found:
        assert row["verdict"] == verdicts("acme-classic").get(row["deal"], row["verdict"])
        if row["verdict"] == "winnable":
            assert played("acme-classic", row["deal"], row["line"]).status == "won"
        else:
            assert row["line"] is None


def test_a_line_goes_on_from_the_moves_given(rows):
    deal, line = winning("acme")
    opening = " ".join(line[:20])
    (row,) = rows("solve", "acme", deal, opening)
    assert played("acme", deal, f"{opening} {row['line']}").status == "won"


def test_a_real_pack_is_solved_as_its_number_is(rows):
    (by_pack,) = rows("solve", "aces-up", " ".join(CODES[card] for card in shuffled(3)))
    assert [by_pack | {"deal": 3}] == rows("solve", "aces-up", 3)


def test_best_gives_the_fewest_cards_left_only_when_proved(rows):
    case = CASES["aces-up"]["losses"][0]
    (lost,) = rows("solve", "aces-up", case["deal"], "--best")
    assert (lost["verdict"], lost["fewest_left"]) == ("unwinnable", case["fewest_left"])
    assert played("aces-up", case["deal"], lost["line"]).cards_left == case["fewest_left"]
    assert rows("solve", "aces-up", 3, "--best")[0]["fewest_left"] == 0
    (hard,) = rows("solve", "acme", 27, "--best", "--budget", "1,000")
    assert (hard["verdict"], hard["fewest_left"]) == ("unknown", None)


def test_lone_moves_can_be_forbidden(rows):
    assert rows("solve", "aces-up", 3)[0]["verdict"] == "winnable"
    assert rows("solve", "aces-up", 3, "--no-lone-moves")[0]["verdict"] == "unwinnable"


def test_a_range_ends_with_a_summary_for_people(text):
    won = sum(verdicts("aces-up-aces-only")[deal] == "winnable" for deal in range(1, 41))
    output = text("solve", "aces-up-aces-only", "1-40")
    assert f"Winnable: {won} of 40, {won / 40:.1%} (95% interval" in output
    assert "Undecided: 0" in output


def test_review_names_the_move_that_lost_and_a_better_one(rows, text):
    deal, moves = winning("aces-up")[0], spoiled("aces-up").moves
    (row,) = rows("review", "aces-up", deal, format_moves(moves))
    assert row["winnable_at_start"] is True
    before = format_moves(moves[: row["lost_at"] - 1])
    assert rows("solve", "aces-up", deal, f"{before} {row['better']}")[0]["verdict"] == "winnable"
    output = text("review", "aces-up", deal, format_moves(moves))
    assert f"no win was left after move {row['lost_at']}" in output


def test_review_never_gives_a_lone_move_as_the_better_one(rows, text):
    moves = " ".join(careless("aces-up", 26))
    (row,) = rows("review", "aces-up", 26, moves)
    before = played("aces-up", 26, moves).positions[row["lost_at"] - 1]
    assert RULE_SETS["aces-up"].is_lone(before, move(row["line"].split()[0]))
    assert row["better"] is None
    assert "Only a lone move would have kept it" in text("review", "aces-up", 26, moves)


def test_review_of_a_lost_deal_and_of_an_undecided_one(rows, text):
    deal = CASES["acme"]["losses"][0]["deal"]
    (row,) = rows("review", "acme", deal, "d")
    assert (row["winnable_at_start"], row["lost_at"], row["better"]) == (False, None, None)
    assert "could not decide" in text("review", "acme", 27, "d", "--budget", 10)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["solve", "spider", "1"], "no game “spider”"),
        (["solve", "acme"], "DEALS"),
        (["solve", "acme", "9-3"], "runs backward"),
        (["solve", "acme", "7H 8H"], "A pack has 52 cards"),
        (["solve", "acme", "1-3", "d"], "cannot follow a range"),
        (["solve", "aces-up", "1", "d"], "Move 1, d, is not allowed"),
        (["solve", "acme", "1", "--budget", "0"], "not a number of nodes"),
        (["solve", "acme", "1", "--budget", "lots"], "not a number of nodes"),
        (["solve", "acme", "1", "--no-lone-moves"], "is for Aces Up"),
        (["review", "acme", "1-3", "d"], "“1-3”"),
        (["review", "acme", "1", "d zz"], "Move 2, “zz”"),
        (["review", "aces-up", "1", "d"], "Move 1, d, is not allowed"),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, arguments, cause):
    assert main(arguments) == 2
    output = capsys.readouterr()
    assert output.out == ""
    assert cause in output.err
    assert output.err.count("\n") == 1
