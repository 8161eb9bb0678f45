"""Which command a key press stands for."""

_LETTERS = {
    "u": "undo",
    "z": "undo",
    "r": "redo",
    "h": "hint",
    "n": "new-game",
    "f": "full-screen",
    "t": "read-tops",
    "c": "read-pile",
    "m": "read-moves",
}
_ALWAYS = {" ": "draw", "Escape": "escape", "Enter": "press"} | dict.fromkeys(
    ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "1", "2", "3", "4"), "move-cursor"
)
REPEATING = {"undo", "redo", "move-cursor"}
"""The commands that go on while their key is held down."""


def command_for(key: str, *, control: bool, shift: bool, alt: bool, letters: bool) -> str | None:
    """`control` is Ctrl or Cmd. With it, every key but Z belongs to the browser."""
    if alt:
        return None
    if control:
        return ("redo" if shift else "undo") if key.lower() == "z" else None
    return _ALWAYS.get(key) or (_LETTERS.get(key.lower()) if letters else None)
