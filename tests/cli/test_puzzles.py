import pytest

from game.cli import main


@pytest.mark.parametrize("game", ["aces-up", "acme", "spider-2"])
def test_a_puzzle_is_listed_with_a_position_and_a_line_that_other_commands_take(game, rows, text):
    puzzles = rows("puzzles", game)
    assert len(text("puzzles", game).splitlines()) == len(puzzles) >= 300
    for puzzle in puzzles[::100]:
        assert list(puzzle) == ["id", "position", "task", "goal", "difficulty", "line", "theme"]
        (shown,) = rows("show", game, puzzle["position"], puzzle["line"])
        assert shown["left"] == puzzle["goal"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["coyote"], "aces-up, acme, klondike"), (["acme", "--rule", "passes=3"], "usual rules only")],
)
def test_rules_without_puzzles_are_refused(arguments, message, capsys):
    assert main(["puzzles", *arguments]) == 2
    assert message in capsys.readouterr().err
