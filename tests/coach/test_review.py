import pytest

from game.advice.autoplay import follow
from game.advice.deal_lists import listed_deals
from game.advice.hints import best_move
from game.notation import format_moves
from game.records.statistics.results import Figures
from game.rules import RULE_SETS
from game.ui.play import assistance
from game.ui.review import review_buttons
from game.ui.screen import screen_of
from game.work import completed
from tests import helpers
from tests.coach.games import game_with_a_mistake
from tests.helpers import Device, careless, losing, make, texts, think, watch_to_the_end, winning

ACES_UP = RULE_SETS["aces-up"]


def reviewed(deal, line, device=None):
    return in_review((device or Device()).finish("aces-up", deal, line))


def in_review(tab):
    review_buttons.open_review(tab)
    think(tab.review)
    return tab


def last_page(tab):
    while tab.review.next_page:
        review_buttons.turn_page(tab)
    think(tab.review)
    return tab.review.words


def offers(tab):
    return {name for name, is_set in screen_of(tab, Figures()).flags.items() if is_set}


def attempt(session, move):
    helpers.play(session, move)
    think(session)


def by_hint(deal):
    return format_moves(completed(follow(best_move, ACES_UP, ACES_UP.start(deal)))[0])


def test_review_opens_on_the_players_own_play_and_then_shows_the_costliest_choice():
    deal, line, worst = game_with_a_mistake()
    tab = reviewed(deal, line)
    review = tab.review
    assert review.words[0] == f"Accuracy {review.report.accuracy} out of 100"
    assert review.hindsight is None
    assert review.chart.paths["costly"].count("M") >= len(review.report.lessons) > 0
    review_buttons.turn_page(tab)
    title, detail, habit, figures = review.words
    assert (title, review.history.cursor) == (f"Move {worst.at}: a mistake", worst.at - 1)
    assert detail.startswith("You moved the")
    assert detail.endswith(": two cards can go before the next deal.")
    assert (habit, figures) == (worst.theme, f"With the better move: {worst.judgement.figures}.")
    assert (worst.played.card, "played") in review.highlights
    assert "better" in dict(review.highlights).values()
    assert "can-try-again" in offers(tab)


def test_trying_again_is_answered_at_once_and_changes_no_statistics():
    deal, line, worst = game_with_a_mistake()
    device = Device()
    tab = reviewed(deal, line, device)
    figures = device.figures()
    review_buttons.turn_page(tab)
    review_buttons.try_again(tab)
    second = tab.session
    second.undo()
    assert second.is_asking
    assert "no-undo" in offers(tab)
    attempt(second, worst.played)
    assert second.message.startswith("Not that one")
    assert second.history.move_count == worst.at - 1
    attempt(second, worst.best)
    assert second.message.startswith("Right!")
    assert second.history.moves[-1] == worst.best
    assert "no-undo" not in offers(tab)
    tab.go_back()
    assert tab.review.choice == worst
    tab.go_back()
    assert (tab.play.status, device.figures()) == ("lost", figures)


def test_a_second_try_that_hint_finishes_is_not_the_players():
    tab = reviewed(*game_with_a_mistake()[:2])
    review_buttons.turn_page(tab)
    review_buttons.try_again(tab)
    attempt(tab.session, tab.review.choice.best)
    watch_to_the_end(tab.session)
    assert texts(tab)["aside-detail"].startswith("Hint ")
    assert "over" not in offers(tab)


def test_a_game_without_fault_is_told_so_and_a_win_needs_no_hindsight():
    deal = listed_deals(ACES_UP, "easy")[0]
    tab = reviewed(deal, by_hint(deal).split())
    assert tab.review.words[0] == "Accuracy 100: a game without fault"
    assert tab.review.words[1].endswith("Well played!")
    assert last_page(tab)[0].endswith("well found")
    assert "last-page" in offers(tab)


def test_hindsight_comes_last_blames_nobody_and_shows_a_win():
    deal, _ = winning("aces-up")
    tab = reviewed(deal, careless("aces-up", deal))
    title, detail, *_ = last_page(tab)
    assert title == "With hindsight"
    assert "no part of the grade" in detail
    review_buttons.watch_best(tab)
    while tab.session.running:
        tab.session.advance()
    assert tab.session.status == "won"


def test_a_hopeless_deal_shows_the_line_to_its_best_possible_score():
    deal, _ = losing("aces-up")
    tab = reviewed(deal, careless("aces-up", deal))
    detail = last_page(tab)[1]
    review_buttons.watch_best(tab)
    tab.session.seek(999)
    assert f"could not be won. The best possible is {tab.session.shown_left} card" in detail


def test_cancelling_the_solver_returns_to_the_first_page():
    tab = reviewed(*game_with_a_mistake()[:2])
    while tab.review.next_page:
        review_buttons.turn_page(tab)
    tab.review.cancel()
    assert tab.review.words[0].startswith("Accuracy")
    assert "next-page" in offers(tab)


def test_review_can_still_be_reached_after_going_back_to_a_winnable_position():
    deal, _ = winning("aces-up")
    line = careless("aces-up", deal)
    tab = Device().finish("aces-up", deal, line)
    assistance.can_i_win(tab.session)
    think(tab.session)
    assistance.take_way_back(tab.session)
    assert "can-review" in offers(tab)
    review_buttons.open_review(tab)
    assert len(tab.review.line) == len(line)


@pytest.mark.parametrize("coach", ["off", "on"])
def test_the_coach_speaks_during_play_only_when_asked_and_the_game_is_then_aided(coach):
    deal, line, worst = game_with_a_mistake()
    device, is_on = Device(), coach == "on"
    tab = device.tab("aces-up", deal)
    tab.record.settings.choose("coach", coach)
    make(tab, line[: worst.at - 1])
    think(tab.session)
    make(tab, line[worst.at - 1 : worst.at])
    think(tab.session)
    assert tab.session.message.startswith("A mistake. Better to ") == is_on
    assert texts(tab)["chance"].endswith("%") == is_on
    tab.session.undo()
    think(tab.session)
    assert bool(tab.session.highlights) == is_on
    make(tab, line[worst.at - 1 :])
    assert device.record().ledgers["aces-up"].results()[0].hints == is_on


def test_a_quick_player_hears_of_a_mistake_that_was_made_moves_ago():
    deal, line, worst = game_with_a_mistake()
    tab = Device().tab("aces-up", deal)
    make(tab, line[: worst.at - 1])
    tab.record.settings.choose("coach", "on")
    make(tab, line[worst.at - 1 : worst.at + 1])
    think(tab.session)
    assert tab.session.message.startswith("A mistake, two moves ago. Better to ")


def test_a_game_that_was_left_is_not_put_down_to_the_cards():
    deal = listed_deals(ACES_UP, "easy")[0]
    tab = reviewed(deal, by_hint(deal).split()[:-3])
    assert tab.review.words[1].endswith("The game was left before its end.")


def test_a_game_that_hint_played_gets_no_accuracy_and_no_praise():
    device = Device()
    tab = device.tab("aces-up", listed_deals(ACES_UP, "easy")[0])
    watch_to_the_end(tab.session)
    review = in_review(tab).review
    assert review.report.finds
    assert review.words[:2] == ("Hint played in this game", "So it gets no accuracy.")
    assert review.next_page is None
    review.seek(1)
    assert review.words[1].startswith("You or Hint ")
    reloaded = device.tab(is_reload=True, bookmark=tab.bookmark()).review
    think(reloaded)
    assert reloaded.words == review.words


def test_the_players_mistakes_are_still_shown_in_a_game_that_hint_finished():
    deal, line, worst = game_with_a_mistake()
    tab = Device().tab("aces-up", deal)
    make(tab, line[: worst.at])
    watch_to_the_end(tab.session)
    assert in_review(tab).review.words[1].startswith("So it gets no accuracy. You made ")
    review_buttons.turn_page(tab)
    assert tab.review.words[1].startswith("You moved the")


def test_a_replay_is_called_yours_only_if_it_is_among_your_results():
    deal, line, _ = game_with_a_mistake()
    device = Device()
    for player in ("The player ", "You "):
        tab = in_review(device.tab("aces-up", deal, moves=".".join(line)))
        assert tab.review.words[1].startswith(player)
        review_buttons.turn_page(tab)
        assert tab.review.words[1].startswith(f"{player}moved the")
        device.finish("aces-up", deal, line)
