"""`upcard grade`: each choice of a game, judged by what the player could see."""

import json
from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from game.cli.arguments import add_position, history_of
from game.library.grades import grades_of


def define(parser: ArgumentParser) -> None:
    add_position(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    history = history_of(options)
    grades = grades_of(history.rules, history.positions[0], history.moves)
    choices = [asdict(choice) | {"line": " ".join(choice.line)} for choice in grades.choices]
    print(json.dumps(asdict(grades) | {"choices": choices}) if options.json else grades)
