"""Puzzles in sets: their end, their topics, and a reload half way."""

import json

from game.ui.learn import study_buttons
from game.ui.learn.own_mistake import OwnMistake
from tests.coach.games import game_with_a_mistake
from tests.helpers import Device, play, texts, think
from tests.puzzles.steps import go_wrong, solve, with_a_mistake


def place(tab):
    return texts(tab)["puzzle-caption"].split(" · ")[1]


def reloaded(device, tab):
    asked = dict(pair.split("=") for pair in tab.session.address[1:].split("&"))
    return device.tab(**asked, is_reload=True, bookmark=json.loads(json.dumps(tab.bookmark())))


def test_a_set_of_five_ends_with_what_was_practised_though_it_is_reloaded_and_skipped():
    device = Device()
    tab, met = device.tab("aces-up", puzzle="ace-first"), []
    for number in range(1, 6):
        tab.new_game()  # A skip.
        tab = reloaded(device, tab)
        assert (place(tab), texts(tab)["set-summary"]) == (f"{number} of 5", "")
        met.append(tab.session.puzzle)
        if number == 2:
            go_wrong(tab)
            tab.restart()
        solve(tab)
        tab = reloaded(device, tab)
        assert ("end-set" in tab.session.strip.buttons) == (number == 5)
        summary = texts(tab)["set-summary"]
        tab.new_game()
    assert summary == ("You solved 4 of 5 at the first try. You practised timing your Aces.")
    assert (len(set(met)), {puzzle.theme for puzzle in met}) == (5, {"ace-first"})
    assert (place(tab), tab.session.puzzle.theme) == ("1 of 5", "ace-first")


def test_watching_the_solution_counts_in_the_set_as_a_miss():
    tab = Device().tab("acme", puzzle="17")
    study_buttons.show_solution(tab)
    tab.new_game()
    assert [done[::2] for done in tab.session.puzzle_set.done] == [("17", False)]


def test_a_game_without_puzzles_still_has_its_due_mistakes_to_practise():
    device = Device()
    worst = with_a_mistake(device, "tripeaks")
    tab = device.tab("tripeaks", puzzle="mistakes")
    assert (tab.session.rules.id, place(tab)) == ("tripeaks", "1 of 1")
    assert "skip" not in tab.session.strip.buttons
    play(tab.session, worst.best)
    think(tab.session)
    assert texts(tab)["set-summary"].startswith("You solved 1 of 1 at the first try.")
    assert device.tab("tripeaks", puzzle="mistakes").session.message.startswith("None of your")


def test_practice_on_a_habit_starts_with_the_players_own_example():
    deal, line, worst = game_with_a_mistake()
    device = Device()
    think(device.finish("aces-up", deal, line).session)
    tab = device.tab("aces-up", puzzle=worst.theme)
    assert isinstance(tab.session, OwnMistake)
    assert tab.session.faulted == worst.played
    tab.new_game()
    assert tab.session.puzzle.theme == worst.theme
