import json

import upcard
from game.cli import main

POSITION = "2C 3C 9D / 2H 4S / KC / -"


def graded(capsys, *arguments):
    assert main(["grade", *arguments]) == 0
    return capsys.readouterr().out


def test_grade_gives_what_the_library_gives(capsys):
    game = upcard.Game(position=POSITION)
    game.play("4S-4")
    grades = game.grade()
    assert json.loads(graded(capsys, "aces-up", POSITION, "4S-4", "--json")) == {
        "accuracy": grades.accuracy,
        "choices": [
            {
                "at": 1,
                "played": "4S-4",
                "best": "9D-4",
                "grade": "mistake",
                "chance_played": 0,
                "chance_best": 0,
                "why": grades.choices[0].why,
                "theme": "blind-digging",
                "line": "9D-4 3C-x 2C-x",
            }
        ],
    }
    assert graded(capsys, "aces-up", POSITION, "4S-4") == f"{grades}\n"
    assert str(grades).endswith(f"Accuracy {grades.accuracy}")


def test_a_game_with_no_real_choice_has_no_accuracy(capsys):
    answer = json.loads(graded(capsys, "aces-up", "3", "7S-x", "--json"))
    assert answer == {"accuracy": None, "choices": []}
    assert "no real choice" in graded(capsys, "aces-up", "3")


def test_an_illegal_move_is_named(capsys):
    assert main(["grade", "aces-up", "3", "7S-x d"]) == 2
    assert "Move 2, d, is not allowed" in capsys.readouterr().err
