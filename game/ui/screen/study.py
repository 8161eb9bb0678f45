"""What is shown round a position that was set up to learn from."""

import re
from typing import get_args

from game.lessons import PLANS
from game.messages import worded
from game.puzzles import has_puzzles, puzzle_game
from game.ui.learn import lesson_offer
from game.ui.learn.study import Button, Strip, Study
from game.ui.screen.values import Screen, merged
from game.ui.switcher import Switcher


def study_screen(switcher: Switcher) -> Screen:
    study = switcher.session if isinstance(switcher.session, Study) else None
    strip = study.strip if study else Strip()
    stranded = switcher.stranded
    texts = {
        "study-title": strip.title,
        "study-tally": strip.tally,
        "study-steps": strip.steps,
        # Only its size matters, and it must not give away what is to come.
        "study-room": re.sub(r"\S", "e", strip.longest_message),
        "stranded": worded("play.stranded", deal=stranded.deal) if stranded else "",
    }
    flags = {f"study-{button}": button in strip.buttons for button in get_args(Button)} | {
        "study-title": bool(strip.title),
        "study-close": bool(study and study.needs_way_out and switcher.is_full_board),
        "lesson-on-offer": _is_lesson_on_offer(switcher),
        "has-lesson": switcher.session.rules.id in PLANS,
        "stranded": stranded is not None,
    }
    looks = {"study": study.kind if study else None}
    return merged(Screen(texts, flags, looks), _puzzle_screen(switcher, strip))


def _puzzle_screen(switcher: Switcher, strip: Strip) -> Screen:
    record, change = switcher.record, strip.rating_change
    rules = switcher.session.rules
    progress = record.puzzles[puzzle_game(rules)] if strip.caption and has_puzzles(rules) else None
    puzzle = switcher.puzzle
    ended = puzzle.set_so_far if puzzle and puzzle.ends_the_set else None
    texts = {
        "set-summary": ended.summary() if ended else "",
        "set-tip": ended.tip() if ended else "",
        "puzzle-caption": strip.caption,
        "puzzle-rating": str(progress.rating) if progress else "",
        "puzzle-gain": f"+{change}" if change > 0 else "",
        "puzzle-loss": f"−{-change}" if change < 0 else "",
    }
    flags = {
        "puzzle": bool(strip.caption),
        "puzzle-rating": progress is not None,
        "more-puzzles": progress is not None or bool(puzzle and puzzle.puzzle_set.spare),
        "puzzle-of-the-day-solved": bool(progress and record.system.today() in progress.days),
        "no-puzzle": not strip.caption,
        "waiting-cards": bool(strip.laid_out),
    }
    return Screen(texts, flags, {})


def _is_lesson_on_offer(switcher: Switcher) -> bool:
    play = switcher.play
    if not (play and switcher.is_full_board) or switcher.has_linked_deal:
        return False
    return play.attempt.is_untouched and lesson_offer.stands(switcher.record, play.rules)
