"""Every puzzle that is shipped, and how one is asked for."""

from datetime import date, timedelta
from hashlib import sha256
from random import Random
from statistics import mean, median

import pytest

from game.errors import InputError
from game.notation import parse_moves
from game.puzzles import (
    GAMES,
    Puzzle,
    find_puzzle,
    number_of_day,
    puzzle_game,
    puzzle_of_day,
    puzzles_of,
)
from game.records.games.history import History
from game.rules import RULE_SETS
from game.table import DRAW, face_down_in_columns
from tests.helpers import with_unseen_shuffled
from tools.puzzles import adding
from tools.puzzles.finding import find_in
from tools.puzzles.players import careless, greedy, share_solved, task_of

TODAY = date(2026, 7, 26)

# When puzzles are added, add a line for them. Never change one.
RELEASED = [
    ("aces-up", 365, "c7db3884f6a7cb34"),
    ("acme", 365, "bf5ae7245c41aa06"),
    ("aces-up", 765, "ea3861ee6de01f70"),
    ("acme", 765, "9c05195156c57393"),
    ("klondike", 365, "620dc7e9a9783d31"),
    ("freecell", 365, "dddbcda2e4a4648d"),
    ("spider-2", 365, "3475eab7bb4d985a"),
]


@pytest.mark.parametrize(("game", "count", "digest"), RELEASED)
def test_a_number_keeps_its_position_for_ever(game, count, digest):
    text = "\n".join(f"{puzzle.id} {puzzle.position}" for puzzle in puzzles_of(game)[:count])
    assert sha256(text.encode()).hexdigest()[:16] == digest


def same_drag(rules, position, move, other):
    """A twin that has turned up on the other table changes how the move is written."""

    def drag(table, each):
        return each == DRAW or (rules.origin(table, each), rules.target(table, each))

    return next(it for it in rules.legal_moves(other) if drag(other, it) == drag(position, move))


def served(game):
    return [puzzle for puzzle in puzzles_of(game) if puzzle.is_served]


@pytest.mark.parametrize("game", GAMES)
def test_each_line_reaches_its_goal_whatever_lies_face_down(game):
    rules = RULE_SETS[game]
    for number, puzzle in enumerate(puzzles_of(game), 1):
        assert puzzle.id == number
        assert not puzzle.goal.is_reached(rules, puzzle.start)
        history = History(rules, puzzle.start, [parse_moves(puzzle.line)])
        assert puzzle.goal.is_reached(rules, history.position), number
        if face_down_in_columns(puzzle.start):
            other = with_unseen_shuffled(puzzle.start, Random(number))
            for position, move in zip(history.positions, history.moves, strict=False):
                other = rules.apply(other, same_drag(rules, position, move, other))
            assert puzzle.goal.is_reached(rules, other), number


@pytest.mark.parametrize("game", GAMES)
def test_those_that_are_served_are_short_and_varied_and_each_has_an_idea(game):
    puzzles = served(game)
    assert len({puzzle.deal for puzzle in puzzles}) == len(puzzles) >= 365
    assert all(puzzle.theme for puzzle in puzzles)
    assert len({puzzle.theme for puzzle in puzzles}) >= 3
    assert len({puzzle.goal.measure for puzzle in puzzles}) >= 2
    lengths = [len(puzzle.line.split()) for puzzle in puzzles]
    assert median(lengths) <= 10
    assert max(lengths) <= 15


def test_acmes_puzzles_train_the_reserve():
    assert sum(puzzle.goal.measure == "reserve" for puzzle in served("acme")) >= 40


@pytest.mark.parametrize("game", GAMES)
def test_careless_and_greedy_play_solve_few_and_fewer_as_they_get_harder(game):
    puzzles = sorted(served(game), key=lambda one: one.difficulty)[::4]
    shares = [share_solved(careless, task_of(one), 2, one.id) for one in puzzles]
    assert mean(shares) < 1 / 3
    assert mean(shares[:30]) > mean(shares[-30:])
    if game in ("aces-up", "acme"):  # Elsewhere the greedy player is too slow for a test.
        assert mean(greedy(task_of(one), Random()) for one in puzzles) < 0.45


@pytest.mark.parametrize("game", GAMES)
def test_the_tool_finds_a_puzzle_again_in_the_play_of_its_deal(game):
    for puzzle in served(game)[::200]:
        assert find_in(RULE_SETS[game], puzzle.deal)._replace(id=puzzle.id) == puzzle


def test_a_variant_gets_its_familys_puzzles():
    variants = ["aces-up-aces-only", "canfield", "klondike-3", "bakers-game", "spider-4"]
    assert [puzzle_game(RULE_SETS[game]) for game in variants] == list(GAMES)


def test_the_tool_only_appends(tmp_path):
    path, kept = tmp_path / "aces-up.txt", puzzles_of("aces-up")[:2]
    path.write_text("".join(f"{puzzle.to_row()}\n" for puzzle in kept))
    adding.add(RULE_SETS["aces-up"], path, count=1, deals=40)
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
        ("acme", "0", "from 1 to 765"),
        ("freecell", "366", "from 1 to 365"),
        ("acme", "next", "no puzzle “next”"),
        ("acme", "2026-07-27", "comes on that day"),
        ("coyote", "1", "aces-up, acme, klondike, freecell and spider-2"),
    ],
)
def test_what_is_no_puzzle_is_explained(game, text, message):
    with pytest.raises(InputError, match=message):
        find_puzzle(game, text, TODAY)
