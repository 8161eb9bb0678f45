"""The commands of positions, worked examples, exercises, puzzles and the guided game."""

from functools import partial

from pyscript import window

from game.browser.input.commands import Commands
from game.browser.page.site_links import board_url
from game.lessons import PLANS
from game.ui.learn import lesson_offer, study_buttons
from game.ui.switcher import Switcher


def add_study_commands(commands: Commands, switcher: Switcher) -> None:
    def leave_puzzles() -> None:
        if switcher.is_full_board:
            switcher.go_back()
        else:
            window.location.assign(f"{board_url()}?game={switcher.session.rules.id}")

    commands.add(
        {
            "start-over": switcher.restart,
            "show-solution": partial(study_buttons.show_solution, switcher),
            "back-to-exercise": partial(study_buttons.back_to_exercise, switcher),
            "take-back": partial(study_buttons.take_back, switcher),
            "leave-line": partial(study_buttons.leave_line, switcher),
            "rejoin-line": partial(study_buttons.rejoin_line, switcher),
            "resume-stranded": partial(study_buttons.resume_stranded, switcher),
            "lesson": lambda: switcher.start_lesson(switcher.session.rules),
            "leave-lesson": switcher.leave_lesson,
            "decline-lesson": partial(lesson_offer.withdraw, switcher.record, PLANS),
            "next-puzzle": switcher.new_game,
            "puzzle-of-the-day": lambda: switcher.open_puzzle(switcher.session.rules, "today"),
            "leave-puzzles": leave_puzzles,
        }
    )
