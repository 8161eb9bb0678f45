"""The errors that the library adds."""

import reprlib

from game.errors import InputError


class IllegalMove(InputError):  # noqa: N818 (it reads better in an except clause)
    """Text that is not a move, or a move that the rules refuse."""


class PlayerError(InputError):
    """A player gave no legal move, raised an error, or never ended a game."""


def shown(value: object) -> str:
    """Any value, short enough for a message."""
    return reprlib.repr(value)
