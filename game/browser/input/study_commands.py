"""The commands of a position that was set up to learn from."""

from game.browser.input.commands import Commands
from game.ui.switcher import Switcher


def add_study_commands(commands: Commands, switcher: Switcher) -> None:
    commands.add({"start-over": switcher.restart})
