"""The list from which any game in progress can be taken up."""

from game.browser.dom import Bindings, Js, filled, set_aria
from game.browser.input.commands import Commands
from game.browser.panels.dialogs import Dialogs
from game.browser.panels.long_list import LongList
from game.messages import worded
from game.records.games.saves import GameSummary
from game.rules import find_rules
from game.ui.switcher import Switcher


class GamesInProgressPanel:
    def __init__(
        self, dialogs: Dialogs, bindings: Bindings, switcher: Switcher, commands: Commands
    ) -> None:
        self._dialogs = dialogs
        self._dialog = dialogs["games-in-progress"]
        self._entry = dialogs["other-deals"].querySelector("[data-command=games-in-progress]")
        self._list = LongList(self._dialog.querySelector(".choices"), bindings)
        self._switcher = switcher
        self._listed: list[GameSummary] | None = None
        commands.add({"games-in-progress": self._open})
        commands.add_with_value({"resume": self._resume})

    def prepare_menu(self) -> None:
        """The entry is there only while it leads to some other game."""
        play, record = self._switcher.play, self._switcher.record
        on_table = play.attempt.id if play else ""
        self._entry.hidden = not any(
            record.saves.has_another_in_progress(rules, on_table)
            for rules in record.playable_rule_sets()
        )

    def refresh(self) -> None:
        if self._dialog.open and (games := self._games()) != self._listed:
            self._fill(games)

    def _open(self) -> None:
        self._fill(self._games())
        self._dialogs.open("games-in-progress")

    def _games(self) -> list[GameSummary]:
        record = self._switcher.record
        playable = record.playable_rule_sets()
        return [game for rules in playable for game in record.saves.summaries(rules)]

    def _fill(self, games: list[GameSummary]) -> None:
        self._listed = games
        self._list.fill(games, self._button)

    def _button(self, game: GameSummary) -> Js:
        play, system = self._switcher.play, self._switcher.record.system
        begun = system.local_day(game.started)
        button = filled(
            self._dialog.querySelector("template"),
            f"{game.rules.id} {game.id}",
            worded("deal.of_game", game=game.rules.title, deal=game.deal),
            worded("deal.begun", count=game.moves, day=begun),
        )
        set_aria(button, "pressed", play is not None and play.attempt.id == game.id)
        return button

    def _resume(self, value: str) -> None:
        game, id = value.split()
        self._dialog.close()
        self._switcher.resume(find_rules(game), id)
