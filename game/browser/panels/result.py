"""The commands of the result panel."""

from game.browser.input.commands import Commands
from game.ui.switcher import Switcher


def add_result_commands(commands: Commands, switcher: Switcher) -> None:
    def toggle() -> None:
        if switcher.play:
            switcher.play.toggle_result()

    def easier_deal() -> None:
        if switcher.play and switcher.play.ending:
            switcher.new_game(switcher.play.ending.easier_kind)

    commands.add({"toggle-result": toggle, "easier-deal": easier_deal})
