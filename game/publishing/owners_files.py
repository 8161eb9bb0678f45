"""Reading the files that an owner has written."""

from pathlib import Path

from game.errors import InputError

_MOST_BYTES = 5_000_000
"""Every visitor stores the whole site, to play offline."""


def bytes_of(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from None
    if len(content) > _MOST_BYTES:
        raise InputError(f"{path} is over 5 MB, which is too large.")
    return content


def text_of(path: Path) -> str:
    try:
        return bytes_of(path).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{path} is not saved as UTF-8. Save it again as that.") from None
