"""`upcard show`: a position as the player sees it."""

import json
from argparse import ArgumentParser, Namespace

from game.cli.arguments import add_position, history_of
from game.library.games import View
from game.table import view_of


def define(parser: ArgumentParser) -> None:
    add_position(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    history = history_of(options)
    view = View(history.rules, view_of(history.position))
    if options.json:
        report = {"status": view.status, "left": view.left, "legal": view.legal_moves()}
        print(json.dumps(report | {"piles": view.piles}))
    else:
        print(view)
