"""The commands that go straight to the session or the switcher."""

from game.browser.input.commands import Commands
from game.browser.view.full_screen import FullScreen
from game.ui.play import assistance
from game.ui.review.replay import Replay
from game.ui.switcher import Switcher


def add_game_commands(commands: Commands, switcher: Switcher, full_screen: FullScreen) -> None:
    def draw_or_pause() -> None:
        if isinstance(switcher.session, Replay):
            switcher.session.play_or_pause()
        else:
            switcher.session.draw()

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
            "restart": switcher.restart,
            "todays-deal": switcher.todays_deal,
            "full-screen": full_screen.toggle,
        }
    )
