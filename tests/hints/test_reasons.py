import re
from collections import Counter

import pytest

from game.advice.coach import grade_game, judge_move
from game.notation import format_move
from game.rules import RULE_SETS
from game.table import DRAW, view_of
from game.work import completed
from tests.helpers import COACHED, played
from tests.hints.claims import CARD, Case, check_wording, is_true, reason_in
from tests.hints.samples import hints_at, hints_for, moments
from tools.coaching.players import careless_game

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", COACHED)
def test_every_reason_is_one_short_sentence_that_names_no_unseen_card(game):
    for current, hints in moments(game):
        for move, why in hints:
            check_wording(RULE_SETS[game], current, move, why)


def check_reasons(cases):
    met = Counter()
    for case, why in cases:
        reason = reason_in(why)
        # Some checks search, so only so many reasons of each wording are checked.
        met[wording := re.sub(CARD, "", reason)] += 1
        if met[wording] <= (3 if re.search("leads|home|24", reason) else 20):
            assert is_true(case, reason), (why, case.before, case.other)
    assert len(met) >= 6


@pytest.mark.parametrize("game", COACHED)
def test_every_reason_is_true_of_the_best_move_and_of_the_next_best(game):
    def other(hints, move):
        return next((hint.move for hint in hints if hint.move != move), None)

    check_reasons(
        (Case(RULE_SETS[game], current, move, other(hints, move)), why)
        for current, hints in moments(game)
        for move, why in hints
    )


@pytest.mark.parametrize("game", COACHED)
def test_the_reason_against_any_legal_move_is_true(game):
    rules, cases = RULE_SETS[game], []
    for current, hints in moments(game)[:: 1 if rules.family == "aces-up" else 4]:
        for move in rules.legal_moves(current) if hints else ():
            verdict = completed(judge_move(rules, view_of(current), move))
            if verdict and verdict.best != move:
                check_wording(rules, current, verdict.best, verdict.why)
                assert not rules.is_lone(current, verdict.best)
                cases.append((Case(rules, current, verdict.best, move), verdict.why))
    check_reasons(cases)


def whys(game, deal, moves=""):
    hints = hints_at(RULE_SETS[game], played(game, deal, moves).position)
    return {format_move(move): why for move, why in hints}


def test_the_stock_is_not_turned_past_a_reserve_card_that_can_go_up():
    assert list(whys("acme", 5)) == ["2C-f", "2D-f"]


def test_while_a_discard_waits_no_move_to_a_gap_is_credited_with_it():
    assert all(move.endswith("-x") for move in whys("aces-up", 31, "5D-x d 6H-x"))


def test_a_hint_says_what_it_gains_over_the_next_best_and_how_close_they_are():
    best, second = hints_for("aces-up", "3C 9D / 2H 4S / KC / -")
    assert best.why.endswith("(expect 4 cards left, against 5 for the next best).")
    assert "one card can then go, but none after" in best.why
    assert second.why.endswith("(expect 5 cards left, against 4 for the best).")


def test_a_lesson_in_coyotes_waiting_says_what_a_join_would_spoil():
    setup = (
        "8H 7H 6H / KH / JC TC 9C / QH JH; stock 5S 4D KC 8D 8S 8C TH TD 6S; "
        "waste TS 5D 7C 9H KS QC 4H QD JD QS 3D; reserve ?? ?? ?? ?? ?? ?? ?? ?? ?? ?? KD; "
        "foundations 6C AD 2H 3S; pass 2"
    )
    reason = "moving the Queen of Hearts now would spend its column on the King of Diamonds"
    assert hints_for("coyote", setup)[0].why.startswith(f"Turn the stock: {reason}")


def test_a_lesson_in_canfields_threes_says_what_the_move_would_spoil():
    rules, cases = RULE_SETS["canfield"], []
    wordings = ["but not once", "unless the", "later hide", "needs the place", "is passed"]
    for deal in range(1, 9):
        start, line = rules.start(deal), careless_game(rules, deal)
        for choice in completed(grade_game(rules, start, line)).choices:
            if choice.best != choice.played and DRAW in (choice.best, choice.played):
                before = rules.after(start, line[: choice.at - 1])
                cases.append((Case(rules, before, choice.best, choice.played), choice.why))
    for wording in wordings:
        found = [(case, reason_in(why)) for case, why in cases if wording in why]
        assert found, wording
        assert all(is_true(*each) for each in found)
