"""No work and no place is lost to a reload, Back or a link."""

import json
from datetime import date

import pytest

from game.ui.learn import study_buttons
from tests.helpers import Device, careless, exported, import_into, make, texts, think
from tests.puzzles.steps import go_right, solve

EXAMPLE = {"position": "6S / JD 9C / TC 9D / -", "moves": "9C-4 9D-x"}


def reloaded(device, tab, game=None, **request):
    bookmark = json.loads(json.dumps(tab.bookmark()))
    return device.tab(game, is_reload=True, bookmark=bookmark, **request)


def outcomes(device):
    return [one.outcome for one in device.record().puzzles["acme"].rows()]


def test_a_puzzle_goes_on_where_it_was_and_is_counted_once():
    device = Device()
    tab = device.tab("acme", puzzle="17")
    go_right(tab)
    go_right(tab)
    made = tab.session.history.steps
    tab = reloaded(device, tab, "acme", puzzle="17")
    assert tab.session.history.steps == made
    solve(tab)
    tab = reloaded(device, tab, "acme", puzzle="17")
    assert (tab.session.status, outcomes(device)) == ("won", ["solved"])


def test_a_puzzle_whose_solution_was_seen_before_a_reload_comes_back():
    device = Device()
    study_buttons.show_solution(device.tab("acme", puzzle="17"))
    tab = device.tab("acme", puzzle="17")
    solve(tab)
    assert "It will come back for another go." in tab.session.message
    solve(device.tab("acme", puzzle="17"))
    device.time.wait(3600)
    tab = device.tab("acme", puzzle="next")
    solve(tab)
    assert outcomes(device) == ["missed", "finished", "finished", "solved"]


@pytest.mark.parametrize("asked", [{"lesson": "acme"}, {"full": False}], ids=["page", "element"])
def test_the_guided_game_goes_on_where_it_was(asked):
    device = Device()
    tab = device.tab("acme", **asked)
    tab.start_lesson(tab.session.rules)
    make(tab, "2C-f 3C-f 6H-3")
    again = reloaded(device, tab, "acme", **asked).session
    assert (again.shown, again.message, again.hinted) == (
        tab.session.shown,
        tab.session.message,
        tab.session.hinted,
    )


@pytest.mark.parametrize("moves", ["", "9C-4", "9C-4 9D-x 9C-x", "9D-4"])
def test_an_example_goes_on_where_it_was_on_its_line_or_off_it(moves):
    device = Device()
    tab = device.tab(**EXAMPLE, start="1")
    tab.session.seek(0)
    make(tab, moves)
    again = reloaded(device, tab, **EXAMPLE, start="1").session
    assert (again.shown, again.left_at) == (tab.session.shown, tab.session.left_at)


@pytest.mark.parametrize("damage", [{"steps": ["AS-x"]}, {"steps": 7}, {"origin": "-/-/-/-"}])
def test_a_bookmark_of_something_else_is_passed_over(damage):
    tab = Device().tab(**EXAMPLE)
    make(tab, "9C-4")
    assert Device().tab(**EXAMPLE, bookmark=tab.bookmark() | damage).session.shown_count == 0


def test_an_example_ends_with_its_line_after_the_reader_has_gone_further():
    tab = Device().tab(**EXAMPLE)
    tab.session.seek(2)
    make(tab, "9C-x")
    study_buttons.rejoin_line(tab)
    tab.session.redo()
    assert (tab.session.place, tab.session.history.step_count) == (2, 2)


@pytest.mark.parametrize(
    "open_another",
    [
        lambda device, _tab: device.tab("acme", 9),
        lambda device, _tab: device.tab("acme", "today"),
        lambda _device, tab: tab.todays_deal() or tab,
        lambda _device, tab: tab.ask_for(9) or tab,
    ],
)
def test_another_deal_gives_nothing_up_and_points_to_the_game_until_a_move(open_another):
    device = Device()
    tab = device.tab("acme", 4)
    make(tab, "d")
    tab = open_another(device, tab)
    assert tab.session.deal != 4
    assert (tab.question, texts(tab)["stranded"]) == (None, "Deal 4 is unfinished.")
    make(tab, "d")
    assert (texts(tab)["stranded"], device.figures("acme").played) == ("", 0)
    assert len(list(device.record().saves.summaries(tab.session.rules))) == 2


@pytest.mark.parametrize("is_kept", [False, True], ids=["loaded again", "kept by the browser"])
def test_back_from_a_link_offers_the_game_that_was_played_there(is_kept):
    device = Device()
    first = device.tab("acme", 4)
    make(first, "d")
    make(device.tab("acme", 9), "d d")
    if is_kept:
        first.come_back()
    back = first if is_kept else device.tab("acme", 4, is_reload=True)
    assert (back.session.shown_count, texts(back)["stranded"]) == (1, "Deal 9 is unfinished.")
    study_buttons.resume_stranded(back)
    assert (back.session.deal, back.session.shown_count) == (9, 2)


def test_a_game_that_went_back_from_an_exported_dead_end_outlasts_reset_and_import():
    device = Device()
    tab = device.finish("aces-up", 26, careless("aces-up", 26))
    think(tab.session)
    file, id = exported(device), tab.play.attempt.id
    tab.session.undo()
    tab.record.reset()
    import_into(tab, file)
    assert (tab.play.attempt.id, tab.play.status, device.figures().played) == (id, "playing", 1)


def test_a_kind_of_deal_is_kept_to_only_once_it_has_been_dealt():
    tab = Device().tab("acme", 4)
    make(tab, "d")
    for leave, setting in ((False, "any"), (True, "easy")):
        tab.new_game("easy", from_now_on=True)
        tab.answer(leave=leave)
        assert tab.record.settings["deals"] == setting


def test_a_daily_deal_that_was_begun_before_its_day_is_not_played_on_time():
    device, tomorrow = Device(), date(2026, 7, 27)
    line = careless("aces-up", 20260727)
    tab = device.tab("aces-up", 20260727)
    make(tab, line[:1])
    device.time.wait(86_400)
    rules = tab.session.rules
    assert tab.record.day(rules, tomorrow).state == "unplayed"
    make(tab, line[1:])
    assert tab.record.day(rules, tomorrow).late
    device.finish("aces-up", 20260727, line)
    assert not device.record().day(rules, tomorrow).late
