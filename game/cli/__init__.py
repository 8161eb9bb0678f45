"""The `upcard` command."""

import argparse
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

from game.cli import autoplay, games, grade, hint, hosting, puzzles, review, show, solve, streams
from game.cli.batch import RangeCutShortError
from game.cli.memory import OUT_OF_MEMORY
from game.errors import InputError

COMMANDS = {
    "games": (games.define, "list the rule sets"),
    "show": (show.define, "print a position and its legal moves"),
    "hint": (hint.define, "suggest a move without peeking, and say why"),
    "autoplay": (autoplay.define, "follow Hint, or your own player, to the end of each deal"),
    "solve": (solve.define, "find whether deals can be won when every card is known"),
    "grade": (grade.define, "judge each choice of a game by what the player could see"),
    "review": (review.define, "find the move after which a game could not be won"),
    "puzzles": (puzzles.define, "list the puzzles, with their goals and solutions"),
    "serve": (hosting.define_serve, "play in a browser, served on this machine"),
    "export": (hosting.define_export, "copy the site to a folder, for hosting"),
}
_WORK_WITHOUT_OUTPUT = ("serve", "export")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    streams.prepare()
    try:
        _run(list(sys.argv[1:] if arguments is None else arguments))
        return 0
    except InputError as error:
        status, message = 2, str(error)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141  # The reader has had enough, as with `| head`. That needs no message.
    except RangeCutShortError as error:
        status, message = 1, str(error)
    except OSError as error:
        status, message = 1, f"The command could not finish: {error}."
    except OUT_OF_MEMORY:
        status, message = 1, "Out of memory. The solver needs less with a smaller --budget."
    # Only here is the error gone, and with it the memory that its traceback held.
    streams.complain(message)
    return status


def _run(words: list[str]) -> None:
    try:
        options = _parse(words)
        if sys.stdout is None and words[0] not in _WORK_WITHOUT_OUTPUT:
            raise OSError("standard output is closed")
        options.run(options)
    finally:
        streams.flush(sys.stdout)


def _parse(words: list[str]) -> argparse.Namespace:
    parser = _Parser(prog="upcard", description="Solitaire, with a coach.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, (define, summary) in COMMANDS.items():
        define(commands.add_parser(name, help=summary, description=summary))
    if words and words[0] in COMMANDS:
        # Only a command's own parser can take flags between its arguments.
        command: argparse.ArgumentParser = commands.choices[words[0]]
        # A position may begin with a gap. The space keeps it from looking like a flag.
        return command.parse_intermixed_args([re.sub("^-/", "- /", word) for word in words[1:]])
    parser.add_argument("--version", action="version", version=f"upcard {_version()}")
    return parser.parse_args(words)


def _version() -> str:
    from importlib import metadata  # It is slow to import, and no command needs it.

    try:
        return metadata.version("upcard")
    except metadata.PackageNotFoundError:
        return "(not installed)"
