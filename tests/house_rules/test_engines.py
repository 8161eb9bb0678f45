"""Which engine a rule set gets, and what the general one does under house rules."""

import subprocess
import sys

import pytest

from game.advice.autoplay import follow
from game.advice.engines import weights_name
from game.advice.general.solver import search
from game.advice.hindsight import review
from game.advice.hints import best_move, weights
from game.advice.hints.greedy import greedy_move
from game.advice.search.effort import Effort
from game.advice.solver import judge, solve
from game.notation import format_moves
from game.rules import RULE_SETS
from game.rules.positions import parse_position
from game.work import completed
from tests.helpers import DATA, FIRST_SIX
from tests.house_rules.every_spec import house
from tests.solver.oracle import late_position, wins


def test_house_rules_borrow_the_weights_of_the_nearest_rule_set():
    assert weights_name(house("acme", refills=True, runs_move=True)) == "coyote"
    assert weights_name(house("acme", passes=3)) == "acme-general"
    assert weights_name(house("canfield", turn=1)) == "canfield-general"
    assert weights_name(house("klondike", turn=3, passes=3)) == "klondike-3"


def test_a_third_pass_does_not_make_the_solver_deny_a_win():
    rules, won = house("coyote", passes=3), 0
    for deal in range(1, 41):
        start = rules.start(deal)
        if completed(follow(greedy_move, rules, start))[1] == 0:
            verdict, line, _ = completed(solve(rules, start))
            assert verdict == "winnable", deal
            assert wins(rules, start, line)
            won += completed(judge(RULE_SETS["coyote"], start)) == "unwinnable"
    assert won >= 3, "these deals need the third pass"


@pytest.mark.parametrize("rules", FIRST_SIX.values(), ids=FIRST_SIX)
def test_the_general_solver_agrees_with_each_fast_one(rules):
    verdicts = []
    for seed in range(1, 21):
        start, effort = late_position(rules, seed, 10 + 3 * seed // 2), Effort(3_000, to_beat=1)
        completed(search(rules, start, effort, lone_moves=True))
        assert effort.verdict in (completed(judge(rules, start)), "unknown"), start
        verdicts.append(effort.verdict)
    assert set(verdicts) >= {"winnable", "unwinnable"}


def line_of(adviser, rules, text):
    line, left = completed(follow(adviser, rules, parse_position(rules, text)))
    return format_moves(line), left


def test_the_general_player_sees_a_win_that_the_greedy_one_throws_away():
    rules = house("acme", passes=1)
    text = "KC / KD / JS / -; foundations JC JD JH 9S; reserve KS; waste QS TS QC QD QH KH"
    assert line_of(greedy_move, rules, text)[1] > 0
    line, left = line_of(best_move, rules, text)
    assert (line.split()[0], left) == ("KH-4", 0)


def test_the_general_player_takes_a_card_back_when_only_that_goes_on():
    rules = house("canfield", take_back=True, passes=1)
    line, _ = line_of(best_move, rules, "6S / KC / KD / KH; foundations 5H; waste AD AC 4C")
    assert line == "5H-1 4C-1 AC-f AD-f"


def test_a_house_rule_is_hinted_and_reviewed_without_weights(monkeypatch):
    monkeypatch.setattr(weights, "_networks", {})
    monkeypatch.setattr(weights, "path_of", lambda name: "no such file")
    rules = house("acme", passes=3)
    start = rules.start(8)
    line, left = completed(follow(best_move, rules, start))
    found = completed(review(rules, start, line, 3_000))
    assert found.verdicts[-1] == ("unwinnable" if left else "winnable")


def modules_after(program):
    program = f"import sys\n{program}\nprint(*sys.modules)"
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=DATA.parents[1])
    names = printed.decode().split()
    return {name.removeprefix("game.advice.") for name in names if name.startswith("game.advice.")}


def test_what_the_page_imports_at_start_up_has_no_solver_and_no_hint():
    assert modules_after("from game.advice import deal_lists, engines, finish") == {
        *("deal_lists", "engines", "finish", "aces_up", "in_suit", "alternating")
    }


def test_can_i_still_win_needs_no_hint():
    loaded = modules_after(
        "from game.advice.hindsight import last_winnable\n"
        "from game.rules import RULE_SETS\n"
        "for rules in RULE_SETS.values():\n"
        "    list(last_winnable(rules, [rules.start(1)], 100))"
    )
    assert "in_suit.solver" in loaded
    assert not [name for name in loaded if name.endswith(("hints", "player", "network"))]
