"""The commands for looking back on a game."""

from functools import partial

from game.browser.input.commands import Commands
from game.ui import looking_back
from game.ui.switcher import Switcher


def add_review_commands(commands: Commands, switcher: Switcher) -> None:
    commands.add(
        {
            "play-this-deal": partial(looking_back.play_replayed_deal, switcher),
            "go-back": switcher.go_back,
            "review": partial(looking_back.open_review, switcher),
            "turn-page": partial(looking_back.turn_page, switcher),
            "try-again": partial(looking_back.try_again, switcher),
            "watch-best": partial(looking_back.watch_best, switcher),
        }
    )
