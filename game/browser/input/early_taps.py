"""Taps that were made on the preview, while Python was starting."""

from game.browser.dom import Js
from game.browser.input.pointer import Pointer


def play_early_taps(root: Js, targets: list[Js], pointer: Pointer, *, on_cards: bool) -> None:
    """They were all aimed at one picture, so each counts only while it still means the same.

    If that picture was not the true one, `on_cards` is false, and only buttons are pressed.
    """
    targets = [target for target in targets if on_cards or target.localName == "button"]
    aims = [pointer.aim_of(target) for target in targets]
    for number, (target, aim) in enumerate(zip(targets, aims, strict=True)):
        is_repeat = target.hasAttribute("data-once") and target in targets[:number]
        if not (is_repeat or root.querySelector("dialog[open]")) and pointer.aim_of(target) == aim:
            target.click()
