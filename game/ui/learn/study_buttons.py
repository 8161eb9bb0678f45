"""What the buttons of a study do. A session's code is imported when it is first wanted."""

from game.rules.positions import format_position
from game.ui.learn.study import Study
from game.ui.switcher import Switcher


def position_text(switcher: Switcher) -> str:
    return format_position(switcher.session.rules, switcher.session.shown)


def show_solution(switcher: Switcher) -> None:
    from game.ui.learn.exercise import Exercise

    session = switcher.session
    if isinstance(session, Exercise):
        if solution := session.solution():
            session.note_help("peek")
            switcher.seat(solution)
    elif isinstance(session, Study):
        session.give_own_hint()  # One move is the whole solution to a player's own mistake.


def back_to_exercise(switcher: Switcher) -> None:
    from game.ui.learn.example import SolutionExample

    if isinstance(switcher.session, SolutionExample):
        exercise = switcher.session.exercise
        exercise.reset()
        switcher.seat(exercise)


def take_back(switcher: Switcher) -> None:
    from game.ui.learn.exercise import Exercise

    if isinstance(switcher.session, Exercise):
        switcher.session.take_back()


def leave_line(switcher: Switcher) -> None:
    from game.ui.learn.example import Example

    if isinstance(switcher.session, Example):
        switcher.session.leave_line()


def rejoin_line(switcher: Switcher) -> None:
    from game.ui.learn.example import Example

    if isinstance(switcher.session, Example):
        switcher.session.rejoin_line()


def resume_stranded(switcher: Switcher) -> None:
    if game := switcher.stranded:
        switcher.resume(game.rules, game.id)
