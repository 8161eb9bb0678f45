"""Somebody's own strategy: a Python file with a function `choose(view)`."""

import sys
from contextlib import redirect_stdout
from pathlib import Path

from game.library.errors import PlayerError
from game.library.own_files import OwnFile
from game.library.players import play_out
from game.library.results import Result
from game.library.starts import Deal
from game.rules import Rules


class PlayerFile:
    def __init__(self, path: Path) -> None:
        self.name = path.name
        self._file = OwnFile.read(path)

    def play(self, rules: Rules, deal: Deal) -> Result:
        choose = self._file.names(PlayerError).get("choose")
        if not callable(choose):
            raise PlayerError(f"{self.name} has no function choose(view).")
        with redirect_stdout(sys.stderr):  # What the player prints must not get among the rows.
            return play_out(choose, rules, deal)
