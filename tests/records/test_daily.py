from datetime import date

import pytest

from game.advice.hindsight import left_by_hint
from game.advice.solver import fewest_left
from game.puzzles import puzzle_of_day
from game.records.statistics.bests import BestScore
from game.records.statistics.daily import Day, seconds_to_next_deal
from game.records.transfer.importing import import_record
from game.rules import RULE_SETS
from game.ui.links import address_of, share_text
from game.ui.play.par import Standing
from game.ui.progress.month import cells_of, in_weeks
from game.work import completed
from tests.helpers import (
    Device,
    careless,
    exported,
    give_up,
    make,
    texts,
    think,
    watch_one_move,
    watch_to_the_end,
)

RULES = RULE_SETS["aces-up"]


def days_of(device):
    days = device.record().days(RULES, device.time.system.today())
    assert days == {day: device.record().day(RULES, day) for day in days}
    return {day: played._replace(line="") for day, played in days.items()}


def july(device):
    return cells_of(device.record(), RULES, date(2026, 7, 1))


def run_of(device):
    return completed(device.record().counting_run(RULES))


def play_day(device, deal, moment):
    device.time.set(moment)
    return device.finish("aces-up", deal, careless("aces-up", deal))


def test_todays_deal_changes_at_midnight_utc():
    device = Device()
    device.time.set("2026-07-27T01:59:59+02:00")
    assert device.tab("acme", "today").session.deal == 20260726
    assert seconds_to_next_deal(device.time.now) == 1
    device.time.wait(1)
    assert device.tab("acme", "today").session.deal == 20260727


def test_a_game_begun_before_midnight_stays_that_days_game():
    device = Device()
    left = play_day(device, 20260726, "2026-07-26T23:59:30+00:00").session.history.cards_left
    assert days_of(device) == {date(2026, 7, 26): Day("played", left, late=False)}


def test_late_days_are_marked_and_add_nothing_to_the_run():
    device = Device()
    play_day(device, 20260724, "2026-07-24T10:00:00+00:00")
    play_day(device, 20260725, "2026-07-25T10:00:00+00:00")
    play_day(device, 20260723, "2026-07-26T10:00:00+00:00")
    days = days_of(device)
    assert [day.day for day, played in days.items() if played.late] == [23]
    for day, run in ((25, 2), (26, 2), (27, 0)):
        device.time.set(f"2026-07-{day}T12:00:00+00:00")
        assert run_of(device) == run


def test_a_future_date_typed_as_a_deal_does_not_use_up_its_day():
    device = Device()
    play_day(device, 20260801, "2026-07-26T10:00:00+00:00")
    assert device.record().days(RULES, date(2026, 8, 1)) == {}


def test_a_day_that_is_begun_is_in_progress():
    device = Device()
    make(device.tab("aces-up", "today"), careless("aces-up", 20260726)[:1])
    assert days_of(device)[date(2026, 7, 26)].state == "in-progress"


def test_going_back_in_a_finished_day_keeps_its_best_score():
    device = Device()
    tab = play_day(device, 20260726, "2026-07-26T10:00:00+00:00")
    left = tab.session.history.cards_left
    tab.session.go_to(3)
    assert days_of(device) == {date(2026, 7, 26): Day("played", left)}


@pytest.mark.parametrize("ending", [give_up, lambda tab: watch_to_the_end(tab.session)])
def test_a_day_on_which_hint_moved_stays_played_without_a_score(ending):
    device, today = Device(), date(2026, 7, 26)
    tab = device.tab("aces-up", "today")
    watch_one_move(tab.session)
    ending(tab)
    make(device.tab("aces-up", 3), "3D-x")
    other = Device(seed=1)
    import_record(other.record(), exported(device))
    for each in (device, other):
        assert (days_of(each), run_of(each)) == ({today: Day("played")}, 1)
    assert july(device)[25].mark == "Played"
    assert device.figures().played == 0


@pytest.mark.parametrize("from_menu", [False, True])
def test_todays_deal_follows_the_date_until_its_first_move(from_menu):
    device = Device()
    tab = device.tab("acme", 5 if from_menu else "today")
    if from_menu:
        tab.todays_deal()
    assert address_of(tab.session) == "?game=acme&deal=today"
    device.time.wait(86_400)
    assert device.tab().session.deal == 20260727
    tab.catch_up()
    make(tab, "d")
    device.time.wait(86_400)
    tab.catch_up()
    assert address_of(tab.session) == address_of(device.tab().session) == "?game=acme&deal=20260727"


def test_a_date_that_was_asked_for_by_its_number_stays():
    device = Device()
    tab = device.tab("acme", 20260726)
    device.time.wait(86_400)
    tab.catch_up()
    assert tab.session.deal == device.tab().session.deal == 20260726


def test_par_and_the_best_possible_are_worked_out_once_and_only_after_the_day_is_played():
    device = Device()
    assert device.tab("aces-up", "today").session.work is None
    think(play_day(device, 20260726, "2026-07-26T10:00:00+00:00").session)
    think(play_day(device, 3, "2026-07-26T11:00:00+00:00").session)
    cell = july(device)[25]
    start = RULES.start(20260726)
    assert cell.standing.par == completed(left_by_hint(RULES, start))
    assert cell.standing.best == completed(fewest_left(RULES, start))[:2]
    assert cell.line.split() == careless("aces-up", 20260726)


@pytest.mark.parametrize(
    ("standing", "par", "sentence"),
    [
        (Standing(3, 9, BestScore(3, True)), "Par beaten", "Best possible matched"),
        (Standing(3, 3, BestScore(0, True)), "Par matched", "Best possible: a win"),
        (Standing(9, 3, BestScore(2, True)), "", "Best possible: 2 left"),
        (Standing(3, None, BestScore(5, False)), "", "Best found: 3 left (not proved)"),
        (Standing(0), "Par matched", ""),
    ],
)
def test_only_a_known_par_and_a_proved_best_can_be_matched(standing, par, sentence):
    assert (standing.par_mark, standing.best_sentence) == (par, sentence)


@pytest.mark.parametrize(
    ("par", "best", "shared", "shown"),
    [
        (1, 0, "", ("5 cards left", "Best possible: a win")),
        (5, 2, " · ⚑ Par matched", ("You matched par", "Best possible: 2 left")),
        (9, 5, " · ⚑ Par beaten · ★ Best possible matched", ("You beat par", "")),
    ],
)
def test_the_shared_text_has_the_marks_and_gives_neither_figure_away(par, best, shared, shown):
    device = Device()
    device.record().pars["aces-up"].add(20260726, par)
    device.record().bests["aces-up"].add(20260726, BestScore(best, True))
    tab = play_day(device, 20260726, "2026-07-26T10:00:00+00:00")
    think(tab.session)
    assert share_text(tab.play, date(2026, 7, 26), "/").splitlines()[1:] == [
        "5 cards left after 1:00",
        f"Accuracy {tab.play.ending.grading.accuracy}{shared}",
        "/?game=aces-up&deal=20260726",
    ]
    _, _, best_said = texts(tab)["result-score"].partition(" · Best")
    assert (texts(tab)["result-title"], best_said and f"Best{best_said}") == shown


def test_the_month_starts_on_monday_and_shows_each_state():
    device = Device()
    play_day(device, 20260701, "2026-07-01T10:00:00+00:00")
    device.time.set("2026-07-04T10:00:00+00:00")
    make(device.tab("aces-up", 20260702), careless("aces-up", 20260702)[:1])
    device.record().puzzles["aces-up"].note(puzzle_of_day("aces-up", date(2026, 7, 3)), "solved")
    week = in_weeks(july(device))[0]
    assert [cell and (cell.state, cell.mark, cell.has_solved_puzzle) for cell in week] == [
        None,
        None,
        ("played", f"{days_of(device)[date(2026, 7, 1)].best_left} left", False),
        ("in-progress", "Begun", False),
        ("unplayed", "", True),
        ("unplayed", "", False),
        ("future", "", False),
    ]
