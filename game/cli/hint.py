"""`upcard hint`: the best move that can be found without peeking, and why."""

import json
from argparse import ArgumentParser, Namespace

from game.advice.hints import hints_with_chances
from game.cli.arguments import add_position, history_of
from game.library.printing import counted
from game.messages import worded
from game.notation import format_move
from game.table import view_of
from game.work import completed


def define(parser: ArgumentParser) -> None:
    add_position(parser)
    parser.add_argument("--all", action="store_true", help="list the next best moves too")
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    history = history_of(options)
    hints = completed(hints_with_chances(history.rules, view_of(history.position)))
    if not hints:
        why = "The game is won." if history.status == "won" else f"{worded('help.stuck')}."
        if history.status == "lost":
            why = f"The game is lost, with {counted(history.cards_left, 'card')} left."
        over = {"move": None, "why": why, "chance": float(history.status == "won")}
        print(json.dumps(over) if options.json else why)
    for (move, why), chance in hints if options.all else hints[:1]:
        text = format_move(move)
        row = {"move": text, "why": why, "chance": chance}
        print(json.dumps(row) if options.json else f"{text:<6}{why}")
