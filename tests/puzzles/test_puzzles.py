"""Every puzzle that is shipped, and how one is asked for."""

from datetime import date, timedelta
from hashlib import sha256
from statistics import mean

import pytest

from game.advice.solver import fewest_left
from game.errors import InputError
from game.notation import parse_moves
from game.puzzles import GAMES, Puzzle, find_puzzle, number_of_day, puzzle_of_day, puzzles_of
from game.records.games.history import History
from game.rules import RULE_SETS
from game.table import is_all_seen, view_of
from game.work import completed
from tests.helpers import position, reachable
from tools.puzzles import adding
from tools.puzzles.choosing import idea_of
from tools.puzzles.finding import BUDGET, MOST_COVERED, MOST_MOVES, find_in
from tools.puzzles.players import careless, share_solved

TODAY = date(2026, 7, 26)

# When puzzles are added, add a line for them. Never change one.
RELEASED = [
    ("aces-up", 365, "c7db3884f6a7cb34"),
    ("acme", 365, "bf5ae7245c41aa06"),
]


@pytest.mark.parametrize(("game", "count", "digest"), RELEASED)
def test_a_number_keeps_its_position_for_ever(game, count, digest):
    text = "\n".join(f"{puzzle.id} {puzzle.position}" for puzzle in puzzles_of(game)[:count])
    assert sha256(text.encode()).hexdigest()[:16] == digest


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_hidden_and_the_line_reaches_a_goal_that_is_proved_the_best(game):
    rules = RULE_SETS[game]
    for number, puzzle in enumerate(puzzles_of(game), 1):
        start, line = position(game, puzzle.position), parse_moves(puzzle.line)
        assert puzzle.id == number
        assert is_all_seen(view_of(start))
        assert len(start.stock + start.waste) <= MOST_COVERED
        assert len(line) <= MOST_MOVES
        history = History(rules, start, [line])
        assert history.cards_left == puzzle.goal
        assert not any(map(rules.is_lone, history.positions, line))
        assert completed(fewest_left(rules, start, BUDGET))[:2] == (puzzle.goal, True)


def test_trying_every_move_agrees_with_the_goals_of_aces_up():
    rules = RULE_SETS["aces-up"]
    for puzzle in puzzles_of("aces-up")[::20]:
        ends = reachable(rules, position("aces-up", puzzle.position))
        assert min(map(rules.cards_left, ends)) == puzzle.goal


@pytest.mark.parametrize("game", GAMES)
def test_they_differ_and_careless_play_solves_few_and_fewer_as_they_get_harder(game):
    rules, puzzles = RULE_SETS[game], sorted(puzzles_of(game), key=lambda one: one.difficulty)
    starts = {puzzle: position(game, puzzle.position) for puzzle in puzzles}
    ideas = {idea_of(rules, start, parse_moves(puzzle.line)) for puzzle, start in starts.items()}
    assert len(ideas) == len({puzzle.deal for puzzle in puzzles}) == len(puzzles)
    shares = [share_solved(careless, rules, starts[one], one.goal, 3, one.id) for one in puzzles]
    assert mean(shares) < 1 / 3
    assert mean(shares[:100]) > 3 * mean(shares[-100:])


@pytest.mark.parametrize("game", GAMES)
def test_the_tool_finds_a_puzzle_again_in_the_play_of_its_deal(game):
    rules = RULE_SETS[game]
    for puzzle in puzzles_of(game)[::150]:
        (again,) = adding.new_puzzles(rules, [], [find_in(rules, puzzle.deal)], 1)
        assert again._replace(id=puzzle.id) == puzzle


def test_the_tool_only_appends(tmp_path):
    path, kept = tmp_path / "aces-up.txt", puzzles_of("aces-up")[:2]
    path.write_text("".join(f"{puzzle.to_row()}\n" for puzzle in kept))
    adding.add(RULE_SETS["aces-up"], path, count=1, deals=300)
    *old, new = (Puzzle.from_row("aces-up", row) for row in path.read_text().splitlines())
    assert (old, new.id) == (kept, 3)
    assert new.deal > max(puzzle.deal for puzzle in kept)


def test_a_day_keeps_its_puzzle_for_ever_and_none_comes_twice_in_a_year():
    assert [number_of_day(TODAY + timedelta(days)) for days in range(3)] == [298, 72, 211]
    for game in GAMES:
        assert len({puzzle_of_day(game, TODAY + timedelta(days)).id for days in range(365)}) == 365


@pytest.mark.parametrize("text", ["17", " #17 ", "Puzzle 17", "puzzle #17.", "017", "１７"])
def test_a_number_is_read_as_people_type_it(text):
    assert find_puzzle("acme", text, TODAY) == puzzles_of("acme")[16]


@pytest.mark.parametrize("text", ["today", "Today", "2026-07-26", "20260726"])
def test_a_day_gives_its_puzzle(text):
    assert find_puzzle("acme", text, TODAY) == puzzle_of_day("acme", TODAY)


@pytest.mark.parametrize(
    ("game", "text", "message"),
    [
        ("acme", "0", "from 1 to 365"),
        ("acme", "366", "from 1 to 365"),
        ("acme", "next", "no puzzle “next”"),
        ("acme", "2026-07-27", "comes on that day"),
        ("coyote", "1", "aces-up and acme"),
    ],
)
def test_what_is_no_puzzle_is_explained(game, text, message):
    with pytest.raises(InputError, match=message):
        find_puzzle(game, text, TODAY)
