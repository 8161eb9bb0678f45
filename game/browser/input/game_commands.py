"""The commands that go straight to the session or the switcher."""

from game.browser.input.commands import Commands
from game.browser.view.full_screen import FullScreen
from game.ui.play import assistance
from game.ui.review.playback import Playback
from game.ui.switcher import Switcher


def add_game_commands(commands: Commands, switcher: Switcher, full_screen: FullScreen) -> None:
    def draw_or_pause() -> None:
        if isinstance(switcher.session, Playback):
            switcher.session.play_or_pause()
        else:
            switcher.session.draw()

    def easier_deal() -> None:
        if switcher.play and switcher.play.ending:
            switcher.new_game(switcher.play.ending.easier_kind)

    def escape() -> None:
        session = switcher.session
        if session.selected is None and not (session.work and session.work.label):
            full_screen.leave()
        session.cancel()

    commands.add(
        {
            "draw-or-pause": draw_or_pause,
            "undo": lambda: switcher.session.undo(),
            "redo": lambda: switcher.session.redo(),
            "auto-finish": lambda: switcher.session.auto_finish(),
            "cancel": lambda: switcher.session.cancel(),
            "escape": escape,
            "hint": lambda: assistance.hint(switcher.session),
            "back-to-winnable": lambda: assistance.take_way_back(switcher.session),
            "new-game": switcher.new_game,
            "easier-deal": easier_deal,
            "restart": switcher.restart,
            "todays-deal": switcher.todays_deal,
            "full-screen": full_screen.toggle,
        }
    )
