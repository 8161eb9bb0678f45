"""The commands of positions, worked examples, exercises, puzzles and the guided game."""

from functools import partial

from game.browser.input.commands import Commands
from game.rules import RULE_SETS
from game.ui import lesson_offer, studying
from game.ui.switcher import Switcher


def add_study_commands(commands: Commands, switcher: Switcher) -> None:
    commands.add(
        {
            "start-over": switcher.restart,
            "show-solution": partial(studying.show_solution, switcher),
            "back-to-exercise": partial(studying.back_to_exercise, switcher),
            "take-back": partial(studying.take_back, switcher),
            "leave-line": partial(studying.leave_line, switcher),
            "rejoin-line": partial(studying.rejoin_line, switcher),
            "copy-position": lambda: switcher.session.say(studying.position_text(switcher)),
            "resume-stranded": partial(studying.resume_stranded, switcher),
            "leave-lesson": switcher.leave_lesson,
            "decline-lesson": partial(lesson_offer.withdraw, switcher.record, RULE_SETS),
        }
    )
    commands.add_with_value(
        {"lesson": lambda family: switcher.start_lesson(family or switcher.session.rules.family)}
    )
