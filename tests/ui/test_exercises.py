"""Exercises, and the solver's answers about a goal on any position that a writer may set up."""

import random

import pytest

from game.advice.goals import way_to
from game.errors import InputError
from game.notation import format_move, format_moves, parse_moves
from game.rules import RULE_SETS
from game.rules.goals import Goal
from game.rules.positions import format_position, parse_position
from game.ui.events import Ended
from game.ui.learn import study_buttons
from game.ui.learn.exercise import Exercise
from game.ui.play import assistance
from game.work import completed
from tests.helpers import (
    FIRST_SIX,
    Device,
    laid,
    make,
    move,
    random_positions,
    reachable,
    texts,
    think,
    winning,
)

WIN = ["AS-3", "5S-x"]
FIVE_OF_ACME = "2C / 3C / 9H / 2D; reserve 7S"


def exercise(position="5S AS / 3D AH / - / AC", goal="left 1", game="aces-up", **request):
    tab = Device().tab(game, position=position, goal=goal, full=False, **request)
    think(tab.session)
    return tab


def outcomes(session):
    return [session.outcome for event in session.take_events() if isinstance(event, Ended)]


def test_the_goal_is_reported_as_solved_once_however_often_it_is_reached():
    tab = exercise(prompt="Free the Five")
    session = tab.session
    assert (texts(tab)["study-title"], session.message) == (
        "Free the Five",
        "Your goal: discard one card.",
    )
    make(tab, WIN)
    assert (session.state, outcomes(session), session.accepts_moves) == ("won", ["solved"], False)
    tab.restart()
    assert session.state == "playing"
    make(tab, WIN)
    assert (session.state, outcomes(session)) == ("won", [None])
    assert tab.record.storage.names("") == []


def test_a_wrong_move_is_answered_and_hint_says_how_far_to_go_back():
    tab = exercise()
    session = tab.session
    make(tab, "AH-3")
    assert session.message == "Checking…"
    think(session)
    assert (session.state, outcomes(session), session.warning) == ("lost", ["failed"], True)
    assert "can no longer be reached" in session.message
    assistance.hint(session)
    assert (session.hinted, session.message[:12]) == (None, "Undo 1 move ")
    session.undo()
    assert (session.state, session.warning) == ("playing", False)


def test_escape_does_not_stop_the_verdict_and_an_early_hint_waits_for_it():
    session = Device().tab("aces-up", position="5S AS / 3D AH / - / AC", goal="left 1").session
    session.cancel()
    assistance.hint(session)
    think(session)
    assert session.hinted == move("AS-3")


@pytest.mark.parametrize(
    ("game", "deal", "goal"), [("aces-up", 3, "left 8"), ("acme", winning("acme")[0], "win")]
)
def test_following_hint_reaches_the_goal_from_a_deal(game, deal, goal):
    tab = Device().tab(game, deal, goal=goal)
    while tab.session.state == "playing":
        assistance.hint(tab.session)
        think(tab.session)
        make(tab, [format_move(tab.session.hinted)])
    assert tab.session.state == "won"


def test_a_goal_that_cannot_be_reached_is_reported_to_the_writer():
    session = exercise(goal="win").session
    told = "This exercise’s goal cannot be reached. The best possible is to discard one card."
    assert (session.message, session.take_complaint(), outcomes(session)) == (told, told, [None])
    assert session.solution() is None


def test_the_solution_plays_by_itself_and_watching_it_solves_nothing():
    tab = exercise()
    study_buttons.show_solution(tab)
    while tab.session.running:
        tab.session.advance()
    assert (format_moves(tab.session.history.moves), tab.session.state) == ("AS-3 5S-x", "playing")
    study_buttons.back_to_exercise(tab)
    make(tab, WIN)
    assert outcomes(tab.session) == ["solved"]


def test_the_writers_own_solution_is_shown_with_its_comments():
    tab = exercise(moves="AS-3 {It was in the way.} 5S-x")
    study_buttons.show_solution(tab)
    tab.session.redo()
    assert tab.session.message == "It was in the way."


@pytest.mark.parametrize("typed", ["Left 1", " left1 ", "left: 1", "1 left", "leave\u00a01."])
def test_a_goal_is_read_as_people_type_it(typed):
    assert exercise(goal=typed).session.goal == Goal("left", 1)


def test_where_cards_are_left_out_the_goal_counts_those_that_go_up():
    tab = exercise(FIVE_OF_ACME, "left 45", "acme")
    assert texts(tab)["study-title"] == "Put three more cards on the foundations"
    tallies = [texts(tab)["study-tally"]]
    for text in ("2C-f", "3C-f", "2D-f"):
        make(tab, text)
        tallies.append(texts(tab)["study-tally"])
    assert (tallies, tab.session.state) == (["3 to go", "2 to go", "1 to go", "0 to go"], "won")


def test_where_cards_are_left_out_the_writer_is_told_in_the_same_terms():
    told = exercise(FIVE_OF_ACME, "left 44", "acme").session.message
    assert told.endswith("The best possible is to put three more cards on the foundations.")
    with pytest.raises(InputError, match="they end with 2 to go"):
        Exercise(RULE_SETS["acme"], FIVE_OF_ACME, Goal("left", 45), parse_moves("2C-f"))
    with pytest.raises(InputError, match="48 cards left, counting the 43 not in it"):
        Exercise(RULE_SETS["acme"], FIVE_OF_ACME, Goal("left", 48))


@pytest.mark.parametrize(
    ("game", "table", "goal", "title", "line"),
    [
        ("aces-up", "5S / 7S / 2H / 9C", "Empty 1", "Empty a column", "5S-x"),
        ("klondike", "9C / [2S] 8D / - / - / - / - / -", "turn up 1", "Turn up a card", "8D-1"),
        ("aces-up", "5S / 7S / 2H / 9C", "left 3", "Discard one card", "5S-x"),
    ],
)
def test_a_goal_can_be_counted_on_the_table(game, table, goal, title, line):
    tab = exercise(table, goal, game)
    assert (texts(tab)["study-title"], texts(tab)["study-tally"]) == (title, "1 to go")
    make(tab, line)
    assert (tab.session.state, texts(tab)["study-tally"]) == ("won", "0 to go")


def small_position(rules, seed):
    """A few cards of a real game. As in many an article, the rest of the pack is left out."""
    chance = random.Random(seed)
    position = chance.choice(list(random_positions(rules, seed, most=40)))
    if rules.family == "aces-up":
        columns = [pile[-2:] for pile in position.columns]
        small = laid(rules, columns, stock=position.stock[-4:])
        return parse_position(rules, format_position(rules, small))
    lowest = sorted(position.stock + position.reserve, key=lambda c: (c + 1 - position.base) % 13)
    a, b, c, d = chance.sample(lowest[:6], 4)
    reserve = (a, b) if all(position.columns) else ()
    columns = tuple(pile[-1:] for pile in position.columns)
    piles = dict(zip(rules.foundations, position.foundations, strict=True))
    return laid(rules, columns, base=position.base, stock=(c, d), reserve=reserve, **piles)


@pytest.mark.parametrize("rules", FIRST_SIX.values(), ids=FIRST_SIX)
def test_with_part_of_a_pack_the_solver_agrees_with_trying_every_move(rules):
    for seed in range(1, 6):
        start = small_position(rules, seed)
        fewest = min(map(rules.cards_left, reachable(rules, start)))
        best, too_good = Goal("left", fewest), Goal("left", fewest - 1)
        way = completed(way_to(rules, start, best, 100_000))
        assert best.is_reached(rules, rules.after(start, way.line)), seed
        if fewest:
            assert completed(way_to(rules, start, too_good, 100_000)).verdict == "unwinnable"
