"""Positions at which a reason could easily be false, or beside the point."""

import pytest

from game.advice.coach import answer_to, judge_move
from game.advice.hints import ranked_hints, reason_for, weighing_of
from game.advice.reasons import Evidence, told
from game.advice.reasons.facts import Fact
from game.messages import SENTENCES
from game.notation import format_move
from game.rules import RULE_SETS
from game.table import view_of
from game.work import completed
from tests.helpers import move, played, position
from tests.reasons.referee import check


def hints(game, at):
    return completed(ranked_hints(RULE_SETS[game], view_of(at)))


def why(game, at, better, worse):
    rules, view = RULE_SETS[game], view_of(at)
    reason = completed(reason_for(rules, view, weighing_of(rules, view), move(better), move(worse)))
    check(rules, at, move(better), move(worse), reason)
    return reason.words


def test_a_hint_names_both_moves_and_says_how_close_they_are():
    best, second = hints("aces-up", position("aces-up", "3C 9D / 2H 4S / KC / -"))
    assert best.why == (
        "Move the Nine of Diamonds to the gap: one card can go in two moves, but never if you "
        "move the Four of Spades to the gap (expect 4 cards left, against 5)."
    )
    assert second.why == (
        "Move the Four of Spades to the gap: it falls short, since one card can go in two moves "
        "if you move the Nine of Diamonds to the gap (expect 5 cards left, against 4)."
    )


def test_where_the_table_shows_no_difference_it_is_a_matter_of_judgement():
    at = position("aces-up", "3C 9D / KC 4S / - / -; stock 2H 3H 4H 5H")
    assert why("aces-up", at, "9D-3", "4S-3") == (
        "one card can go in three moves, but it is a matter of judgement whether to "
        "move the Four of Spades to the gap instead."
    )


def test_a_gap_is_not_said_to_be_lost_to_a_card_that_goes_at_once():
    at = played("aces-up", 65, "5D-x 8H-x d 4S-x 5S-x").position
    assert "gap to itself" not in why("aces-up", at, "d", f"9H-{at.columns.index(()) + 1}")


def test_no_card_is_said_to_wait_that_turning_in_threes_never_brings_up():
    at = played("canfield", 31, f"{'d ' * 14}4D-2 {'d ' * 4}9H-f {'d ' * 6}").position
    best, rival, *_ = hints("canfield", at)
    assert "wait" not in why("canfield", at, format_move(best.move), format_move(rival.move))


def test_a_card_is_not_kept_for_cards_that_go_straight_up():
    setup = "6S / KC / KD / KH; foundations 5S 4C {} ; stock 9C{}; pass 2; base A"
    ready, waiting = setup.format("4D 4H", " 5D 5H"), setup.format("4D 3H", " 5D 5H 4H")
    assert "built on" not in why("canfield", position("canfield", ready), "d", "6S-f")
    assert why("canfield", position("canfield", waiting), "d", "6S-f") == (
        "the Six of Spades stays to be built on, but not if you play the Six of Spades to its "
        "foundation."
    )


def test_what_is_said_of_the_other_move_names_it():
    at = played("acme", 42, "2D-f 6D-4 d 2C-f d d d").position
    best, rival, *_ = hints("acme", at)
    assert RULE_SETS["acme"].describe(view_of(at), rival.move, "to_do") in best.why


def test_the_moves_to_a_gain_are_counted_by_the_shortest_way():
    at = position("klondike", "?? ?? 5H / 7H / QC / ?? KD / ?? KH / ?? KC / ?? KS; waste 6S")
    assert "two cards can be turned up in four moves" in hints("klondike", at)[0].why


def test_a_fall_to_no_chance_says_what_is_blocked():
    setup = "KC / KD / JS / -; foundations JC JD JH 9S; reserve KS; waste QS TS QC QD QH KH; pass 2"
    assert hints("acme", position("acme", setup))[0].why == (
        "Move the King of Hearts to the gap: it has a place now, but Hint sees none for it if "
        "you move the King of Spades to the gap (100% to win, against 0%)."
    )


def test_a_lesson_that_starts_with_a_discard_goes_on_to_the_real_choice():
    rules = RULE_SETS["aces-up"]
    view = view_of(played("aces-up", 171, "2C-x 3H-x d 9C-x 6D-4 KC-x 7S-1 d 4D-x 6D-x").position)
    lesson = completed(judge_move(rules, view, move("JC-4")))
    assert lesson.why.startswith("Discard the Four of Clubs, and then move the Nine of Diamonds to")
    assert list(map(format_move, lesson.explanation.better[:2])) == ["4C-x", "9D-4"]
    assert completed(answer_to(rules, view, move("4C-x"), move("JC-4"))).kind == "before"


@pytest.mark.parametrize(
    ("game", "deal", "moves", "expected"),
    [("acme", 5, "", {"2C-f", "2D-f"}), ("aces-up", 31, "5D-x d 6H-x", {"x"})],
)
def test_while_a_safe_move_waits_nothing_else_is_listed(game, deal, moves, expected):
    listed = hints(game, played(game, deal, moves).position)
    assert {
        format_move(each.move) if game == "acme" else each.move.to for each in listed
    } == expected


def test_a_longer_translation_is_not_refused(monkeypatch):
    for name, sentence in SENTENCES.items():
        monkeypatch.setitem(SENTENCES, name, sentence + "!" * len(sentence))
    best, _ = hints("aces-up", position("aces-up", "3C 9D / 2H 4S / KC / -"))
    assert "one card can go" in best.why


def test_a_card_may_uncover_its_own_twin():
    at = position(
        "spider-2", "?? 5H 5H / 6S / ?? 2S / ?? 3H" + " / KS" * 2 + " / QS QH / 9S / 9H / JS"
    )
    evidence = Evidence(Fact("uncover", move("5H-2").card), 1, [move("5H-2")], is_kept=False)
    said = told(RULE_SETS["spider-2"], view_of(at), move("5H-2"), None, evidence)
    assert said == "the Five of Hearts is uncovered now"
