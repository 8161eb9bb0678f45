"""The `upcard` command."""

import argparse
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from game.cli import autoplay, hint, hosting, review, show, solve
from game.errors import InputError

COMMANDS = {
    "show": (show.define, "print a position and its legal moves"),
    "hint": (hint.define, "suggest a move without peeking, and say why"),
    "autoplay": (autoplay.define, "follow Hint to the end of each deal"),
    "solve": (solve.define, "find whether deals can be won when every card is known"),
    "review": (review.define, "find the move after which a game could not be won"),
    "serve": (hosting.define_serve, "play in a browser, served on this machine"),
    "export": (hosting.define_export, "copy the site to a folder, for hosting"),
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        options = _parse(words)
        options.run(options)
        sys.stdout.flush()
    except InputError as error:
        print("upcard:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # Python flushes standard output on its way out, which would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0


def _parse(words: list[str]) -> argparse.Namespace:
    parser = _Parser(prog="upcard", description="Aces Up, Acme, Coyote and Canfield.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (define, summary) in COMMANDS.items():
        define(commands.add_parser(name, help=summary, description=summary))
    if words and words[0] in COMMANDS:
        # Only a command's own parser can take flags between its arguments.
        command: argparse.ArgumentParser = commands.choices[words[0]]
        return command.parse_intermixed_args(words[1:])
    return parser.parse_args(words)
