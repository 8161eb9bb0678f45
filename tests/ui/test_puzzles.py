"""The puzzles on a board: what is answered, what moves the rating, and what comes next."""

from itertools import islice

import pytest

from game.messages import worded
from game.puzzles import GAMES, puzzles_of
from game.records.statistics.results import Figures
from game.rules import RULE_SETS
from game.table import Slot
from game.ui.learn import study_buttons
from game.ui.play import assistance
from game.ui.screen import screen_of
from game.ui.table.speech import narration
from tests.helpers import Device, play, reachable, texts, think
from tests.puzzles.steps import go_right, go_wrong, solve, with_a_mistake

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
        solve(tab)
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
    made = tab.session.history.cursor
    tab.session.tap(Slot("stock", -1))
    assert (tab.session.state, tab.session.history.cursor) == ("playing", made - 1)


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
    solve(tab)
    assert screen_of(tab, Figures()).flags["puzzle-of-the-day-solved"]


def test_a_number_that_no_puzzle_has_is_named_over_another_puzzle():
    session = Device().tab("acme", puzzle="99999").session
    assert f"from 1 to {len(puzzles_of('acme'))}" in session.message
    assert (session.state, session.rules.id) == ("playing", "acme")
    assert Device().tab("bridge", puzzle="next").session.kind == "puzzle"


@each_game
def test_a_move_is_refused_only_if_trying_every_line_finds_no_way_to_the_goal(game):
    verdicts = set()
    for puzzle in [one for one in puzzles_of(game) if one.is_served][5::60]:
        tab = Device().tab(game, puzzle=str(puzzle.id))
        session = tab.session
        while session.history.move_count < puzzle.key_move:
            go_right(tab)
        made, rules, start = session.history.cursor, session.rules, session.history.position
        for first in rules.legal_moves(start):
            play(session, first)
            session.deselect()
            think(session)
            ahead = list(islice(reachable(rules, rules.apply(start, first)), 300))
            is_possible = any(puzzle.goal.is_reached(rules, each) for each in ahead)
            if is_possible or len(ahead) < 300:
                assert (session.status != "lost") == is_possible, (puzzle.id, first)
                verdicts.add(is_possible)
            session.go_to(made)
    assert verdicts == {True, False}


@each_game
def test_the_goal_counts_down_and_the_end_says_what_the_idea_was(game):
    puzzle = puzzles_of(game)[-1]
    tab = Device().tab(game, puzzle=str(puzzle.id))
    to_go = puzzle.goal.to_go(tab.session.rules, puzzle.start)
    assert texts(tab)["study-tally"] == f"{to_go} to go"
    solve(tab)
    assert texts(tab)["study-tally"] == "0 to go"
    assert worded(f"habit_skill.{puzzle.theme}") in tab.session.message


def test_the_solution_ends_with_the_idea_and_no_word_of_a_game_that_is_over():
    tab = Device().tab("spider-2", puzzle="71")
    theme = tab.session.puzzle.theme
    study_buttons.show_solution(tab)
    while tab.session.running:
        tab.session.advance()
    assert worded(f"habit_skill.{theme}") in tab.session.message
    shown = tab.session
    assert "over" not in narration(tab.take_events(), shown.history, shown.deal, shown.shown)


def test_routine_moves_are_made_for_the_player():
    tab = Device().tab("acme", puzzle="17")
    solve(tab)
    assert tab.session.history.cursor <= tab.session.history.move_count / 2


@pytest.mark.parametrize("game", ["aces-up", "acme"])
def test_only_the_newer_puzzles_are_served_by_rating(game):
    tab = Device().tab(game, puzzle="next")
    for _ in range(10):
        assert tab.session.puzzle.id > 365
        solve(tab)
        tab.new_game()


@pytest.mark.parametrize(("asked", "given"), [("canfield", "Acme"), ("klondike-3", "Klondike")])
def test_a_variant_says_whose_puzzles_it_has(asked, given):
    session = Device().tab(asked, puzzle="next").session
    assert session.rules.name == given
    assert given in session.message
    assert RULE_SETS[asked].name in session.message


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
