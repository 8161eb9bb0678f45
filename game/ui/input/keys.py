"""Which command a key press stands for."""

from game.ui.input.commands import Command

_LAST_LATIN_LETTER = "\u024f"
_LETTERS: dict[str, Command] = {
    "u": "undo",
    "z": "undo",
    "r": "redo",
    "h": "hint",
    "n": "new-game",
    "s": "seen-cards",
    "f": "full-screen",
    "t": "read-tops",
    "c": "read-pile",
    "m": "read-moves",
}
_ALWAYS: dict[str, Command] = {" ": "draw-or-pause", "Escape": "escape", "Enter": "press"}
_CURSOR_KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", *"1234567890")
REPEATING = {"undo", "redo", "move-cursor"}
"""The commands that go on while their key is held down."""


def latin_key(key: str, code: str, *, shift: bool) -> str:
    """The key as a shortcut. `code` names its place on the keyboard, as in "KeyU".

    A layout with Latin letters goes by them, wherever they lie. Any other goes by place, and so do
    digits, for which a French keyboard needs Shift.
    """
    if code.startswith("Key") and (key == "Process" or key[:1] > _LAST_LATIN_LETTER):
        return code.removeprefix("Key").lower()
    if code.startswith("Digit") and not shift:
        return code.removeprefix("Digit")
    return key


def command_for(
    key: str, *, control: bool, shift: bool, alt: bool, letters: bool
) -> Command | None:
    """`control` is Ctrl or Cmd. With it, every key but Z belongs to the browser."""
    if alt:
        return None
    if control:
        return ("redo" if shift else "undo") if key.lower() == "z" else None
    if key in _CURSOR_KEYS:
        return "move-cursor"
    return _ALWAYS.get(key) or (_LETTERS.get(key.lower()) if letters else None)
