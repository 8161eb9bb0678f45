"""The one error that bad input raises, and the words for a fault in somebody's own program."""

import traceback


class InputError(ValueError):
    """Something typed, linked or stored cannot be used. The message is fit to show."""


def described(error: BaseException) -> str:
    """As in "IndexError: list index out of range (mine.py, line 4)"."""
    text = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, InputError):
        text = str(error)
    engine = __file__.rpartition("errors.py")[0]
    outside = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith((engine, "<")) or frame.name == "<module>"
    ]
    if not outside:
        return text
    # The last line of the writer's own file says more than a line of some library that it called.
    last = [frame for frame in outside if frame.filename == outside[0].filename][-1]
    name = last.filename.replace("\\", "/").rpartition("/")[2]
    return f"{text} ({name}, line {last.lineno})"
