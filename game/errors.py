"""The one error that bad input raises."""


class InputError(ValueError):
    """Something typed, linked or stored cannot be used. The message is fit to show."""


def quoted(text: str, limit: int = 30) -> str:
    """A user's text for a message: on one line, and short."""
    shown = "".join(char if char.isprintable() else " " for char in text.strip()[:limit])
    return f"“{shown}{'…' if len(text.strip()) > limit else ''}”"
