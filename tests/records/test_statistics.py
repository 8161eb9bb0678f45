import random

import pytest

from game.records.statistics.results import REPLAYS_KEPT, Figures, in_order
from game.records.store.journal import MOST_SMALL_BATCHES
from game.rules import RULE_SETS
from game.ui.review import review_buttons
from game.ui.words import figure_texts
from tests.helpers import Device, careless, give_up, losing, make, played, result, winning

DEAL, WIN = winning("aces-up")


@pytest.mark.parametrize("game", RULE_SETS)
def test_each_rule_set_counts_its_own_wins_and_losses(game):
    device = Device()
    device.finish(game, *winning(game), seconds=75)
    device.finish(game, *losing(game))
    assert device.figures(game)[:5] == (2, 1, 0, 1, 75_000)
    assert sum(device.figures(other).played for other in RULE_SETS) == 2


def test_before_any_game_the_best_time_is_a_dash():
    texts = figure_texts(Figures())
    assert (texts["played"], texts["win-rate"], texts["best-time"]) == ("0", "0%", "–")


def test_win_undo_and_win_again_is_one_win():
    device = Device()
    tab = device.finish("aces-up", DEAL, WIN)
    tab.session.undo()
    make(tab, WIN[-1:])
    tab.session.undo()
    tab.new_game()
    assert tab.question is None
    assert device.figures()[:4] == (1, 1, 1, 1)


def test_a_dead_end_is_a_loss_at_once_until_it_is_undone_and_won():
    device = Device()
    tab = device.tab("aces-up", DEAL)
    make(tab, careless("aces-up", DEAL))
    assert device.figures()[:2] == (1, 0)
    tab.session.go_to(0)
    make(tab, WIN)
    figures = device.figures()
    assert (figures.played, figures.won, figures.unaided) == (1, 1, 0)


@pytest.mark.parametrize(
    "leave",
    [
        lambda tab: tab.new_game(),
        lambda tab: tab.restart(),
    ],
)
def test_every_way_of_leaving_asks_first_and_is_then_a_loss(leave):
    device = Device()
    tab = device.tab("aces-up", DEAL)
    make(tab, WIN[:3])
    leave(tab)
    tab.answer(leave=False)
    assert (tab.session.history.cursor, device.figures().played) == (3, 0)
    leave(tab)
    tab.answer(leave=True)
    assert (tab.session.history.cursor, device.figures()[:2]) == (0, (1, 0))


def test_a_deal_without_a_move_is_left_for_nothing():
    device = Device()
    tab = device.tab("aces-up", DEAL)
    tab.new_game()
    assert tab.session.deal != DEAL
    assert device.figures().played == 0


def test_each_game_resumes_with_its_history_and_clock():
    device = Device()
    tab = device.tab("aces-up", DEAL)
    make(tab, WIN[:5])
    tab.session.undo()
    device.time.wait(12)
    tab.switch_to(RULE_SETS["acme"])
    device.time.wait(500)
    resumed = device.tab("aces-up").play
    assert resumed.history.position == played("aces-up", DEAL, " ".join(WIN[:4])).position
    assert (resumed.history.step_count, resumed.attempt.clock.ms) == (5, 12_000)
    assert device.figures().played == 0


def test_a_link_resumes_its_own_deal_and_gives_up_no_other():
    device = Device()
    make(device.tab("aces-up", DEAL), WIN[:2])
    assert device.tab("aces-up", DEAL).session.history.cursor == 2
    other = device.tab("aces-up", 77)
    assert (other.session.deal, other.question, other.stranded.deal) == (77, None, DEAL)
    embedded = device.tab("aces-up", 77, full=False)
    assert (embedded.session.deal, embedded.question) == (77, None)
    assert device.figures().played == 0


def test_the_clock_runs_only_during_play_in_view_whatever_the_date_does():
    device = Device()
    tab = device.tab("aces-up", DEAL)
    device.time.wait(100)
    make(tab, WIN[:1])
    device.time.wait(7)
    tab.set_in_view(False)
    device.time.wait(100)
    tab.set_in_view(True)
    device.time.set("1999-01-01T00:00:00+00:00")
    make(tab, WIN[1:])
    device.time.wait(100)
    assert tab.play.attempt.clock.ms == device.figures().best_ms == 7_000


def test_setting_the_date_back_keeps_results_in_order():
    device = Device()
    device.finish("aces-up", *losing("aces-up"))
    device.time.set("2001-01-01T00:00:00+00:00")
    device.finish("aces-up", DEAL, WIN)
    assert device.figures().streak == 1


def test_two_tabs_that_finish_one_attempt_count_it_once():
    device = Device()
    first = device.tab("aces-up", DEAL)
    make(first, WIN[:-1])
    second = device.tab("aces-up")
    make(first, WIN[-1:])
    make(second, WIN[-1:])
    assert device.figures()[:2] == (1, 1)


def test_tabs_that_write_in_turn_lose_nothing_when_batches_are_merged():
    device, chance = Device(), random.Random(1)
    ledgers = [device.record().ledgers["acme"] for _ in range(3)]
    for number in range(150):
        chance.choice(ledgers).add(result(number, left=number % 3))
    assert device.figures("acme")[:2] == (150, 50)
    assert len(device.record().storage.names("results:")) <= MOST_SMALL_BATCHES + 1


def test_20_000_games_give_exact_figures_and_fit_in_storage():
    device, line = Device(), " ".join(winning("acme")[1])
    device.store.room = 2_500_000  # Safari's 5 MB, in UTF-16 units.
    ledger = device.record().ledgers["acme"]
    games = [
        result(n, left=0 if n % 100 >= 97 else 9, deal=9_999_999, line=line) for n in range(19_970)
    ]
    assert ledger.try_add(in_order(games))
    for number in range(19_970, 20_000):
        ledger.add(result(number, left=0 if number % 100 >= 97 else 9, line=line))
    assert device.figures("acme") == (20_000, 600, 3, 3, 90_097, 600, 20_000, 600)
    assert [bool(game.line) for game in ledger.results()].count(True) == REPLAYS_KEPT


def test_a_game_given_up_in_one_tab_does_not_live_on_in_another():
    device = Device()
    first = device.tab("aces-up", DEAL)
    make(first, WIN[:5])
    second = device.tab("aces-up")
    first.restart()
    first.answer(leave=True)
    make(first, WIN[:2])
    second.catch_up()
    make(second, WIN[2:])
    assert device.figures()[:2] == (2, 1)


@pytest.mark.parametrize("kind", ["hint", "peek"])
@pytest.mark.parametrize("then", ["reload", "restart", "another deal", "an open tab"])
def test_help_before_the_first_move_is_never_forgotten(kind, then):
    device = Device()
    opened_earlier, tab = device.tab("aces-up", DEAL), device.tab("aces-up", DEAL)
    tab.session.note_help(kind)
    if then == "restart":
        tab.restart()
    elif then == "another deal":
        tab.ask_for(99)
        tab.session.note_help(kind)
    make(opened_earlier if then == "an open tab" else device.tab("aces-up", DEAL), WIN)
    assert (device.figures().won, device.figures().unaided) == (1, 0)


def test_one_untouched_deal_in_two_tabs_is_one_game():
    device = Device()
    first, second = device.tab("aces-up", DEAL), device.tab("aces-up", DEAL)
    make(first, WIN[:1])
    second.catch_up()
    make(second, WIN[1:])
    give_up(device.tab("aces-up"))
    first.catch_up()
    give_up(first)
    assert device.figures()[:2] == (1, 1)


def test_a_question_does_not_outlive_the_game_that_it_was_about():
    device = Device()
    first = device.tab("aces-up", DEAL)
    make(first, WIN[:3])
    second = device.tab("aces-up")
    second.new_game()
    give_up(first)
    first.ask_for(3)
    make(first, "3D-x")
    second.catch_up()
    second.answer(leave=True)
    assert (second.session.deal, second.session.history.cursor) == (3, 1)
    assert device.figures().played == 1


def test_an_easy_deal_played_again_from_recent_games_is_recorded_as_easy():
    device = Device()
    tab = device.tab("aces-up")
    tab.record.settings.choose("deals", "easy")
    tab.new_game()
    deal = tab.session.deal
    make(tab, careless("aces-up", deal))
    tab.new_game()
    (first,) = tab.record.ledgers["aces-up"].results()
    tab.watch_replay(first.deal, first.line)
    review_buttons.play_replayed_deal(tab)
    assert tab.play.attempt.kind == "easy"
    make(device.tab("aces-up", deal), careless("aces-up", deal))
    assert (device.figures().played, device.figures().played_any) == (2, 0)


def test_settings_chosen_in_two_tabs_are_both_kept():
    device = Device()
    first, second = device.record(), device.record()
    first.settings.choose("hand", "left")
    second.settings.choose("theme", "dark")
    assert [device.record().settings[name] for name in ("hand", "theme")] == ["left", "dark"]
