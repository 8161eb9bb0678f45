"""`upcard puzzles`: a game's puzzles, with their solutions."""

import json
from argparse import ArgumentParser, Namespace

from game.cli.arguments import add_game, rules_of
from game.errors import InputError
from game.puzzles import puzzles_of
from game.rules import find_rules

_KEYS = ("id", "position", "goal", "difficulty", "line", "theme")


def define(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    rules = find_rules(options.game)
    puzzles = puzzles_of(rules.id)
    if rules_of(options).spec != rules.spec:
        raise InputError("The puzzles are proved for the usual rules only. Leave out --rule.")
    for puzzle in puzzles:
        if options.json:
            print(json.dumps({key: getattr(puzzle, key) for key in _KEYS}))
        else:
            goal = f"leave {puzzle.goal}" if puzzle.goal else "win"
            print(
                f'{puzzle.id}: {goal} from "{puzzle.position}" '
                f"(difficulty {puzzle.difficulty}): {puzzle.line}"
            )
