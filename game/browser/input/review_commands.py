"""The commands for looking back on a game."""

from functools import partial

from game.browser.input.commands import Commands
from game.ui.review import review_buttons
from game.ui.switcher import Switcher


def add_review_commands(commands: Commands, switcher: Switcher) -> None:
    commands.add(
        {
            "play-this-deal": partial(review_buttons.play_replayed_deal, switcher),
            "go-back": switcher.go_back,
            "review": partial(review_buttons.open_review, switcher),
            "turn-page": partial(review_buttons.turn_page, switcher),
            "show-why": partial(review_buttons.show_why, switcher),
            "try-again": partial(review_buttons.try_again, switcher),
            "show-win": partial(review_buttons.show_win, switcher),
            "watch-best": partial(review_buttons.watch_best, switcher),
        }
    )
    commands.add_with_value({"show-line": partial(review_buttons.show_line, switcher)})
