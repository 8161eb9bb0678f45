"""What the solver knows of a game, with every card face up. It blames nobody."""

from typing import NamedTuple

from game.advice.hindsight import LastWinnable, last_winnable
from game.advice.solver import fewest_left
from game.messages import worded
from game.records.games.history import History
from game.table import Move
from game.ui.job import Progress
from game.work import Work


class Hindsight(NamedTuple):
    words: str
    after: int
    """The best line takes over after this many of the game's moves."""
    line: list[Move]
    """Empty if the solver can show nothing better than the game itself."""
    winnable: float
    """The share of the game's moves for which a win was left."""
    undecided: float
    """The share for which the game was not surely lost."""


def look_back(game: History, progress: Progress) -> Work[Hindsight]:
    rules, positions = game.rules, game.positions
    found = yield from last_winnable(rules, positions, progress=lambda part: progress(part / 2))
    if found.at is not None:
        after, line, told, is_a_win = found.at, found.line, _when_winnable(found), True
    else:
        best = yield from fewest_left(
            rules, positions[0], progress=lambda part: progress((1 + part) / 2)
        )
        left = rules.cards_left(positions[-1])
        after, line = 0, best.line if best.left < left else []
        told, is_a_win = _when_not(found, best.left, best.proved, left), best.left == 0
    if found.verdicts[-1] != "winnable" and is_a_win and not rules.is_open:
        told += " " + worded("hindsight.not_graded")
    if _has_lone_move(game, after, line):
        plainer = yield from fewest_left(rules, positions[after], lone_moves=False)
        if plainer.left == rules.cards_left(rules.after(positions[after], line)):
            line = plainer.line
        else:
            told += " " + worded("hindsight.lone_move")
    verdicts, moves = found.verdicts, max(1, len(positions) - 1)
    not_lost = len(verdicts) - verdicts.count("unwinnable")
    winnable = verdicts.count("winnable")
    return Hindsight(told, after, line, (winnable - 0.5) / moves, (not_lost - 0.5) / moves)


def _when_winnable(found: LastWinnable) -> str:
    if found.verdicts[-1] == "winnable":
        return worded("hindsight.when_left")
    if not found.at:
        return worded("hindsight.at_start")
    if found.is_certain:
        return worded("hindsight.until", number=found.at + 1)
    return worded("hindsight.at_least_until", number=found.at + 1)


def _when_not(found: LastWinnable, best: int, is_proved: bool, left: int) -> str:
    if best == 0:
        return worded("hindsight.at_start")
    if found.verdicts[0] != "unwinnable":
        return worded("hindsight.unknown")
    score = f"{'matched' if best >= left else 'best'}_{'proved' if is_proved else 'found'}"
    lost = worded("hindsight.never")
    return f"{lost} {worded(f'hindsight.score_{score}', count=best)}"


def _has_lone_move(game: History, after: int, line: list[Move]) -> bool:
    position = game.positions[after]
    for move in line if game.rules.lone_moves_matter else ():
        if game.rules.is_lone(position, move):
            return True
        position = game.rules.apply(position, move)
    return False
