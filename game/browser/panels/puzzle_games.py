"""The choice of whose puzzles to solve."""

from game.browser.dom import clone, set_aria
from game.browser.input.commands import Commands
from game.browser.panels.dialogs import Dialogs
from game.messages import worded
from game.puzzles import offered_puzzles
from game.rules import RULE_SETS
from game.ui.learn.puzzle_set import ANY
from game.ui.switcher import Switcher


class PuzzleGamesPanel:
    def __init__(self, dialogs: Dialogs, switcher: Switcher, commands: Commands) -> None:
        self._dialogs = dialogs
        self._switcher = switcher
        commands.add_with_value({"puzzle-pill": self._choose_from_bar, "puzzles-of": self._choose})

    def _choose_from_bar(self, pill: str) -> None:
        rules = self._switcher.bar_games[0 if pill == "first" else 1]
        if rules is self._switcher.session.rules:
            self._open()
        elif offered_puzzles():
            self._switcher.open_puzzle(rules, ANY)

    def _choose(self, game: str) -> None:
        if game != self._switcher.session.rules.id:
            self._switcher.open_puzzle(RULE_SETS[game], ANY)

    def _open(self) -> None:
        find, buttons = self._dialogs["puzzle-games"].querySelector, []
        for game in offered_puzzles():
            progress, button = self._switcher.record.puzzles[game], clone(find("template"))
            name, state = button.children
            button.value, name.textContent = game, RULE_SETS[game].title
            state.textContent = (
                worded("puzzle.rating", rating=progress.rating)
                if progress.rows()
                else worded("puzzle.untried")
            )
            set_aria(button, "pressed", game == self._switcher.session.rules.id)
            buttons.append(button)
        find(".choices").replaceChildren(*buttons)
        self._dialogs.open("puzzle-games")
