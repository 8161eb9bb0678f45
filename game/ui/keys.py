"""Which command a key press stands for."""

_PLAIN = {
    "u": "undo",
    "z": "undo",
    "r": "redo",
    "h": "hint",
    "n": "new-game",
    "f": "full-screen",
    " ": "draw",
    "escape": "escape",
}
REPEATING = {"undo", "redo"}
"""The commands that go on while their key is held down."""


def command_for(key: str, *, control: bool, shift: bool, alt: bool) -> str | None:
    """`control` is Ctrl or Cmd. With it, every key but Z belongs to the browser."""
    if alt:
        return None
    if control:
        return ("redo" if shift else "undo") if key.lower() == "z" else None
    return _PLAIN.get(key.lower())
