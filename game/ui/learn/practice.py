"""A position to try moves on. It explains each of them, and never ends."""

from game.messages import worded
from game.rules import Rules
from game.rules.rule_text import why_allowed
from game.table import Move, Status
from game.ui.learn.study import Button, Start, Strip, Study


class Practice(Study):
    kind = "position"

    def __init__(self, rules: Rules, start: Start, prompt: str = "") -> None:
        super().__init__(rules, start, prompt)
        self.say("" if prompt else worded("prompt.any_card"))

    @property
    def status(self) -> Status:
        return "playing"

    @property
    def strip(self) -> Strip:
        # Without a prompt it is a small figure in an article, with room for one button.
        ways_back: tuple[Button, ...] = ("undo", "reset") if self.prompt else ("reset",)
        return Strip(self.prompt, buttons=(*(ways_back if self.history.cursor else ()), "copy"))

    def play(self, step: list[Move], *, by_hint: bool = False) -> None:
        self.say(why_allowed(self.rules, self.view, step[0]))
        super().play(step, by_hint=by_hint)
