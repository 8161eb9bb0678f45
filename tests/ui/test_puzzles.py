"""The puzzles on a board: what is answered, what moves the rating, and what comes next."""

import pytest

from game.notation import format_move
from game.puzzles import GAMES, puzzles_of
from game.records.statistics.results import Figures
from game.table import Slot
from game.ui.learn import study_buttons
from game.ui.play import assistance
from game.ui.screen import screen_of
from tests.helpers import Device, make, play, texts, think
from tests.puzzles.steps import go_wrong, with_a_mistake

each_game = pytest.mark.parametrize("game", GAMES)


def rating_shown(tab):
    shown = texts(tab)
    return int(shown["puzzle-rating"]), shown["puzzle-gain"] + shown["puzzle-loss"]


@each_game
def test_solving_raises_the_rating_once_and_touches_nothing_else(game):
    device = Device()
    tab = device.tab(game, puzzle="17")
    before, _ = rating_shown(tab)
    for _ in range(2):
        tab.restart()
        make(tab, tab.session.puzzle.line)
        after, change = rating_shown(tab)
        assert (tab.session.state, change) == ("won", f"+{after - before}")
    assert {key.split(":")[1] for key in device.store} == {"format", "puzzles"}
    tab.new_game()
    assert tab.session.puzzle.id != 17
    assert tab.session.address == f"?game={game}&puzzle={tab.session.puzzle.id}"


@each_game
def test_a_wrong_move_costs_at_once_and_any_tap_takes_it_back(game):
    device = Device()
    tab = device.tab(game, puzzle="17")
    before, _ = rating_shown(tab)
    go_wrong(tab)
    assert tab.session.warning
    assert device.record().puzzles[game].rating < before
    made = tab.session.shown_count
    tab.session.tap(Slot("stock", -1))
    assert (tab.session.state, tab.session.shown_count) == ("playing", made - 1)


@pytest.mark.parametrize(
    "ask", [lambda tab: assistance.hint(tab.session), study_buttons.show_solution]
)
def test_help_counts_as_a_miss(ask):
    tab = Device().tab("aces-up", puzzle="17")
    ask(tab)
    assert rating_shown(tab)[1].startswith("−")
    assert tab.record.puzzles["aces-up"].solved == set()


def test_todays_puzzle_is_the_same_for_all_and_is_ticked_once_solved():
    tab = Device().tab("coyote", puzzle="today")
    assert tab.session.puzzle == Device(seed=5).tab("acme", puzzle="today").session.puzzle
    assert tab.session.address == "?game=acme&puzzle=today"
    while not screen_of(tab, Figures()).flags["study-finish"] and tab.session.state != "won":
        make(tab, [format_move(tab.session.way.line[0])])
    tab.session.auto_finish()
    tab.session.deselect()
    assert screen_of(tab, Figures()).flags["puzzle-of-the-day-solved"]


def test_a_number_that_no_puzzle_has_is_named_over_another_puzzle():
    session = Device().tab("acme", puzzle="99999").session
    assert f"from 1 to {len(puzzles_of('acme'))}" in session.message
    assert (session.state, session.rules.id) == ("playing", "acme")
    assert Device().tab("bridge", puzzle="next").session.kind == "puzzle"


def answer(tab, move):
    play(tab.session, move)
    think(tab.session)
    return tab.session.state


def test_the_players_own_mistake_comes_back_until_it_is_put_right_at_the_first_try():
    device = Device()
    choice = with_a_mistake(device)
    tab = device.tab("aces-up", puzzle="next")
    assert texts(tab)["puzzle-caption"].startswith("From your game of Aces Up")
    assert (answer(tab, choice.played), tab.session.warning) == ("playing", True)
    study_buttons.show_solution(tab)
    think(tab.session)
    assert answer(tab, tab.session.hinted) == "won"
    tab.new_game()
    assert texts(tab)["puzzle-caption"].startswith("Puzzle")

    device.time.wait(3600)
    tab = device.tab("aces-up", puzzle="next")
    assert answer(tab, choice.best) == "won"
    assert (tab.record.mistakes["aces-up"].waiting(), rating_shown(tab)[1]) == ([], "")
