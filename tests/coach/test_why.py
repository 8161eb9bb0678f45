"""Show me why, from a review, the coach's remark and a puzzle; and a second try without help."""

import pytest

from game.advice.coach import answer_to, judge_move
from game.cards import UNSEEN
from game.notation import format_moves
from game.puzzles import GAMES
from game.rules import RULE_SETS
from game.table import view_of
from game.ui.play import assistance
from game.ui.review import review_buttons
from game.ui.review.why import Why
from game.ui.table import speech
from game.ui.table.picture import picture_of
from game.work import completed
from tests.coach.games import game_with_a_mistake
from tests.helpers import Device, careless, make, move, play, slot, texts, think
from tests.puzzles.steps import go_wrong, with_a_mistake
from tools.coaching.players import careless_game


def reviewed(deal, line):
    tab = Device().finish("aces-up", deal, line)
    review_buttons.open_review(tab)
    think(tab.review)
    return tab


def watched(tab):
    """Plays both lines to their ends, and returns each with the cards that it leaves."""
    asker = tab.session
    review_buttons.show_why(tab)
    think(asker)
    why, ends = tab.session, {}
    assert isinstance(why, Why)
    known, words = set(why.view.cards()), texts(tab)["aside-detail"]
    while why.running:
        why.advance()
        assert set(why.view.cards()) - {UNSEEN} <= known
        assert texts(tab)["aside-detail"].startswith(words)
        assert why.status == "playing"
        assert picture_of(why.rules, why.shown)
        assert speech.top_cards(why.rules, why.shown)
        assert all(speech.whole_pile(why.rules, why.shown, pile) for pile in why.rules.piles)
        ends[why.side] = why.history.moves, why.shown_left
    tab.go_back()
    assert tab.session is asker
    return list(ends.values())


@pytest.mark.parametrize("game", ["aces-up", "acme", "tripeaks", "spider-1"])
def test_every_choice_of_a_review_can_be_played_on_seen_cards(game):
    deal, line, _ = game_with_a_mistake(game, moves_after=5 if game == "aces-up" else 0)
    tab = Device().tab(game, deal, moves=".".join(line))
    review_buttons.open_review(tab)
    review = tab.review
    think(review)
    for choice in review.report.choices:
        review.seek(choice.at - 1)
        (better, _), *others = watched(tab)
        assert better[0] == choice.best
        assert choice.best == choice.played or others[0][0][0] == choice.played
        assert review.choice == choice


def test_the_cards_that_the_sentence_counts_are_seen_to_go():
    deal, line, _ = game_with_a_mistake()
    tab = reviewed(deal, line)
    review_buttons.turn_page(tab)
    before = tab.review.shown_left
    assert "two cards can go" in tab.review.words.detail
    assert [before - left for _, left in watched(tab)] == [2, 0]


def test_the_coachs_remark_stays_while_the_player_looks_and_comes_back_after_undo():
    deal, line, worst = game_with_a_mistake()
    device = Device()
    tab = device.tab("aces-up", deal)
    make(tab, line[: worst.at - 1])
    tab.record.settings.choose("coach", "on")
    make(tab, line[worst.at - 1 : worst.at])
    own = tab.session
    think(own)
    remark = own.message
    assert remark.endswith("Habit: Digging without looking.")
    assert [moves[0] for moves, _ in watched(tab)] == [worst.best, worst.played]
    own.lift(slot(own, line[worst.at - 1][:2]))
    own.deselect()
    assert (own.message, own.history.move_count) == (remark, worst.at)
    make(tab, line[worst.at : worst.at + 1])
    think(own)
    assert (own.message, own.explanation) == ("", None)
    for session in (own, device.tab(is_reload=True).session):
        session.go_to(worst.at)
        session.undo()
        think(session)
        assert session.message == remark
        session.go_to(worst.at + 1)


@pytest.mark.parametrize("game", GAMES)
def test_a_wrong_move_in_a_puzzle_is_shown_beside_the_right_one(game):
    tab = Device().tab(game, puzzle="17")
    go_wrong(tab)
    puzzle = tab.session
    wrong = puzzle.history.steps[-1][0]
    (better, _), (other, _) = watched(tab)
    assert (other[0], puzzle.state) == (wrong, "lost")
    puzzle.take_back()
    play(puzzle, better[0])
    think(puzzle)
    assert puzzle.state != "lost"


def test_so_is_a_wrong_move_at_a_mistake_of_ones_own():
    device = Device()
    worst = with_a_mistake(device)
    tab = device.tab("aces-up", puzzle="mistakes")
    assert "why" not in tab.session.strip.buttons
    play(tab.session, worst.played)
    think(tab.session)
    assert [moves[0] for moves, _ in watched(tab)] == [worst.best, worst.played]


@pytest.mark.parametrize(
    "ask", [assistance.hint, assistance.autoplay, assistance.can_i_win, lambda it: it.auto_finish()]
)
def test_a_second_try_gives_no_help_until_the_choice_is_made(ask):
    deal, line, worst = game_with_a_mistake()
    tab = reviewed(deal, line)
    review_buttons.turn_page(tab)
    review_buttons.try_again(tab)
    second = tab.session
    ask(second)
    think(second)
    review_buttons.show_why(tab)
    assert second.message.startswith("No help here")
    assert (tab.session, second.hinted, second.shown_count) == (second, None, worst.at - 1)


def test_the_worst_choice_can_be_tried_again_before_its_answer_is_shown():
    deal, line, worst = game_with_a_mistake()
    tab = reviewed(deal, line)
    review_buttons.try_again(tab)
    assert (tab.session.is_asking, tab.session.shown_count) == (True, worst.at - 1)
    assert "Better" not in texts(tab)["aside-detail"]
    tab.go_back()
    assert "Better to" in texts(tab)["aside-detail"]


def test_a_right_answer_has_the_reason_that_review_gives():
    for deal in range(1, 30):
        for choice in reviewed(deal, careless("aces-up", deal)).review.report.lessons:
            explanation, rules = choice.judgement.explanation, RULE_SETS["aces-up"]
            answer = completed(answer_to(rules, explanation.view, choice.best, choice.played))
            assert answer.kind == "before" or explanation.gain in answer.words


def test_review_shows_a_choice_of_any_habit_that_it_names():
    review = reviewed(287, format_moves(careless_game(RULE_SETS["aces-up"], 287)).split()).review
    assert review.report.lessons == []
    assert "Costliest habit" in review.words.detail
    review.turn_page()
    assert review.choice.theme == review.report.habit


def test_a_harmless_move_that_leaves_the_fault_to_be_made_is_not_yet_right():
    deal, line, worst = game_with_a_mistake("klondike", moves_after=0)
    rules = RULE_SETS["klondike"]
    view = view_of(rules.after(rules.start(deal), map(move, line[: worst.at - 1])))
    kinds = {
        chosen: completed(answer_to(rules, view, chosen, worst.played)).kind
        for chosen in rules.legal_moves(view)
    }
    assert (kinds[worst.played], kinds[worst.best]) == ("wrong", "right")
    assert "before" in kinds.values()
    for chosen in (chosen for chosen, kind in kinds.items() if kind == "before"):
        after = view_of(rules.after(view, [chosen]))
        assert completed(judge_move(rules, after, worst.played)).cost
