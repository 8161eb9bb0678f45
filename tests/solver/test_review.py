import pytest

from game.advice.hindsight import last_winnable, review
from game.advice.solver import judge
from game.notation import parse_moves
from game.rules import RULE_SETS
from game.work import completed
from tests.helpers import FIRST_SIX, careless, losing, played, position, winning
from tests.solver.oracle import spoiled, wins

BUDGET = 10_000


def review_of(history, budget=BUDGET):
    return completed(review(history.rules, history.positions[0], history.moves, budget))


@pytest.mark.parametrize("game", FIRST_SIX)
def test_the_move_that_lost_is_found_with_one_that_keeps_the_win(game):
    history = spoiled(game)
    rules, positions = history.rules, history.positions
    found = review_of(history)
    at = found.lost_at
    assert found.winnable_at_start is True
    assert found.verdicts == ["winnable"] * at + ["unwinnable"] * (len(positions) - at)
    assert completed(judge(rules, positions[at])) == "unwinnable"
    assert found.line_from == at - 1
    assert found.better == (
        None if rules.is_lone(positions[at - 1], found.line[0]) else found.line[0]
    )
    assert wins(rules, positions[at - 1], found.line)


@pytest.mark.parametrize("game", ["aces-up", "acme"])
def test_a_won_game_was_never_lost(game):
    deal, line = winning(game)
    found = review_of(played(game, deal, " ".join(line)))
    assert set(found.verdicts) == {"winnable"}
    assert (found.lost_at, found.better, found.blame, found.line) == (None, None, None, [])


@pytest.mark.parametrize("game", ["aces-up", "acme"])
def test_no_move_is_blamed_in_a_deal_that_could_not_be_won(game):
    deal, line = losing(game)
    found = review_of(played(game, deal, " ".join(line)))
    assert set(found.verdicts) == {"unwinnable"}
    assert (found.winnable_at_start, found.lost_at, found.blame) == (False, None, None)


def test_what_the_solver_cannot_decide_stays_unknown():
    history = played("acme", 27, "d d d")
    found = review_of(history, budget=50)
    assert (found.winnable_at_start, found.lost_at, found.blame) == (None, None, None)
    last = completed(last_winnable(history.rules, history.positions, 50))
    assert (last.at, last.is_certain) == (None, False)


def test_the_last_winnable_position_comes_with_its_win():
    history, fractions = spoiled("acme"), []
    last = completed(last_winnable(history.rules, history.positions, progress=fractions.append))
    assert (fractions, fractions[-1]) == (sorted(fractions), 1)
    assert last.is_certain
    assert wins(history.rules, history.positions[last.at], last.line)
    assert completed(judge(history.rules, history.positions[last.at + 1])) == "unwinnable"


def blame_for(text, move):
    found = completed(review(RULE_SETS["aces-up"], position("aces-up", text), parse_moves(move)))
    assert found.lost_at == 1
    return found.blame


def test_a_loss_with_every_card_in_view_is_a_mistake():
    assert blame_for("2H AC / AD AH / AS / -", "AH-4") == "mistake"


def test_dealing_when_hint_saw_a_much_better_use_of_a_gap_is_a_mistake():
    history = played("aces-up", 20, " ".join(careless("aces-up", 20)))
    found = completed(review(history.rules, history.positions[0], history.moves))
    assert (found.lost_at, history.moves[28], found.blame) == (29, parse_moves("d")[0], "mistake")


def test_a_good_move_that_only_the_stock_punishes_is_bad_luck():
    assert blame_for("KC 9S / AC AH / - / AD; stock QS KH AS KS", "AH-3") == "luck"
