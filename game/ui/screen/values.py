"""The named values that markup can ask for."""

from typing import NamedTuple


class Screen(NamedTuple):
    texts: dict[str, str]
    """For elements with `data-text`."""
    flags: dict[str, bool]
    """An element with `data-when` shows, and one with `data-dim` dims, while its flag is set."""
    looks: dict[str, str | None]
    """Data attributes of the board, for the style sheet.

    A button with `data-pressed` is pressed while that look is its value.
    """


def merged(*parts: Screen) -> Screen:
    whole = Screen({}, {}, {})
    for part in parts:
        whole.texts.update(part.texts)
        whole.flags.update(part.flags)
        whole.looks.update(part.looks)
    return whole
