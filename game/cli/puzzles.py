"""`upcard puzzles`: a game's puzzles, with their solutions."""

import json
from argparse import ArgumentParser, Namespace

from game.cli.arguments import add_game, rules_of
from game.errors import InputError
from game.notation import parse_moves
from game.puzzles import puzzles_of
from game.rules import find_rules


def define(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    rules = find_rules(options.game)
    puzzles = puzzles_of(rules.id)
    if rules_of(options).spec != rules.spec:
        raise InputError("The puzzles are proved for the usual rules only. Leave out --rule.")
    for puzzle in puzzles:
        task = puzzle.goal.in_words(rules, puzzle.start)
        if options.json:
            left = rules.cards_left(rules.after(puzzle.start, parse_moves(puzzle.line)))
            fields = {"id": puzzle.id, "position": puzzle.position, "task": task, "goal": left}
            rest = {"difficulty": puzzle.difficulty, "line": puzzle.line, "theme": puzzle.theme}
            print(json.dumps(fields | rest))
        else:
            print(
                f'{puzzle.id}: "{puzzle.position}": {task} '
                f"(difficulty {puzzle.difficulty}): {puzzle.line}"
            )
