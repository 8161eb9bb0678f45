"""Every panel of a board, put together."""

from collections.abc import Callable

from game.browser.dom import Act, Bindings, Js
from game.browser.input.commands import Commands
from game.browser.input.tap_guard import TapGuard
from game.browser.panels.deals import DealPanels
from game.browser.panels.dialogs import Dialogs
from game.browser.panels.games_in_progress import GamesInProgressPanel
from game.browser.panels.house_rules import HouseRulesPanel
from game.browser.panels.how_to_play import HowToPlayPanel
from game.browser.panels.menu import Menu
from game.browser.panels.puzzle_games import PuzzleGamesPanel
from game.browser.panels.questions import Questions
from game.browser.panels.rule_sets import RuleSetPanel
from game.browser.panels.seen_cards import SeenCardsPanel
from game.browser.panels.settings import SettingsPanel
from game.browser.panels.sharing import SharingPanel
from game.browser.panels.statistics import StatisticsPanel
from game.browser.panels.today import TodayPanel
from game.browser.panels.transfer import TransferPanel
from game.ui.switcher import Switcher


class AllPanels:
    def __init__(
        self,
        root: Js,
        bindings: Bindings,
        act: Act,
        switcher: Switcher,
        commands: Commands,
        guard: TapGuard,
        on_record_changed: Callable[[], None],
    ) -> None:
        self.dialogs = dialogs = Dialogs(root, bindings, commands, guard)
        self.menu = Menu(root, bindings, commands, self._prepare_menu)
        self._today = TodayPanel(dialogs, switcher, commands)
        self.questions = Questions(dialogs, bindings, act, switcher, commands)
        self.sharing = SharingPanel(dialogs, bindings, act, switcher, commands)
        self._games = GamesInProgressPanel(dialogs, bindings, switcher, commands)
        self._settings = SettingsPanel(dialogs, bindings, act, switcher.record.settings, commands)
        self._statistics = StatisticsPanel(dialogs, bindings, switcher, commands, on_record_changed)
        TransferPanel(
            dialogs, bindings, act, switcher, commands, self._statistics, on_record_changed
        )
        self._seen = SeenCardsPanel(dialogs, switcher, commands)
        HouseRulesPanel(dialogs, bindings, switcher, commands)
        HowToPlayPanel(dialogs, switcher, commands)
        PuzzleGamesPanel(dialogs, switcher, commands)
        RuleSetPanel(dialogs, switcher, commands)
        DealPanels(dialogs, bindings, act, switcher, commands)

    def refresh(self) -> None:
        """The record has changed, perhaps under a panel that is open."""
        for panel in (self._games, self._seen, self._settings, self._statistics, self._today):
            panel.refresh()

    def _prepare_menu(self) -> None:
        self._today.prepare_menu()
        self.sharing.prepare_menu()
        self._games.prepare_menu()
