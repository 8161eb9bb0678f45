"""Looking back on a game with every card known: could it be won, and until which move?

`last_winnable` needs neither Hint nor its weights, so Hint is imported only where it is used.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple, TypeAlias

from game.advice.autoplay import follow
from game.advice.solver import DEFAULT_BUDGET, Progress, Verdict, solve
from game.rules import Rules
from game.table import Move, Position, View, is_all_seen, view_of
from game.work import Work

Blame: TypeAlias = Literal["mistake", "luck"]

MOST_UNKNOWNS = 3
"""Each undecided position costs a whole budget, so the search gives up after this many."""


class LastWinnable(NamedTuple):
    verdicts: list[Verdict]
    """One for each position: first the winnable, then the unknown, then the unwinnable."""
    at: int | None
    """The index of the last position known to be winnable."""
    line: list[Move]
    """A win from that position."""

    @property
    def is_certain(self) -> bool:
        """No later position can be won; or, if `at` is None, none at all."""
        return "unknown" not in self.verdicts


class Review(NamedTuple):
    verdicts: list[Verdict]
    """For the start, and after each move."""
    winnable_at_start: bool | None
    lost_at: int | None
    """The number, from 1, of a move that is proved to have turned a win into a loss."""
    better: Move | None
    """In place of that move, one that keeps the win: the first of `line`, unless that is lone."""
    line: list[Move]
    line_from: int | None
    """The line wins after this many of the game's moves: the last point known to be winnable."""
    blame: Blame | None


def last_winnable(
    rules: Rules,
    positions: Sequence[Position],
    budget: int = DEFAULT_BUDGET,
    *,
    progress: Progress | None = None,
) -> Work[LastWinnable]:
    """Judge the positions of one game, in the order played. The budget is for each solve.

    Whatever leads to a winnable position is winnable, so a few solves find the boundary.
    """
    won, lost = -1, len(positions)
    line: list[Move] = []
    unknown: list[int] = []
    solves, expected = 0, len(positions).bit_length() + 2
    while (index := _next_to_solve(won, lost, unknown, len(positions) - 1)) is not None:
        # Any solves beyond those expected share what is left of the bar.
        begin, end = _fraction(solves, expected), _fraction(solves + 1, expected)
        solution = yield from solve(
            rules, positions[index], budget, progress=_part(progress, begin, end)
        )
        solves += 1
        if solution.verdict == "unknown":
            unknown.append(index)
        elif solution.verdict == "unwinnable":
            lost = index
        else:
            won, line = index, solution.line
            # Where the game went the way of the line, the line already answers.
            while (
                line
                and won + 1 < lost
                and rules.apply(positions[won], line[0]) == positions[won + 1]
            ):
                won, line = won + 1, line[1:]
    verdicts: list[Verdict] = [
        "winnable" if index <= won else "unknown" if index < lost else "unwinnable"
        for index in range(len(positions))
    ]
    if progress:
        progress(1.0)
    return LastWinnable(verdicts, won if won >= 0 else None, line)


def review(
    rules: Rules, start: Position, moves: Sequence[Move], budget: int = DEFAULT_BUDGET
) -> Work[Review]:
    """Review legal moves. The budget is for each solve."""
    from game.advice.coach import judge_move

    positions = list(accumulate(moves, rules.apply, initial=start))
    found = yield from last_winnable(rules, positions, budget)
    verdicts, at, line = found
    at_start = None if verdicts[0] == "unknown" else verdicts[0] == "winnable"
    if at is None or at == len(moves) or not found.is_certain:
        return Review(verdicts, at_start, None, None, line, at, None)
    position, view = positions[at], view_of(positions[at])
    judgement = yield from judge_move(rules, view, moves[at])
    is_faulted = judgement is not None and judgement.is_lesson
    # The coach's move is the easiest to understand, and a lone move the hardest.
    starts = [judgement.best] if judgement and is_faulted else []
    if rules.is_lone(position, line[0]):
        starts += [
            move for move in rules.legal_moves(position) if not rules.is_lone(position, move)
        ]
    line = (yield from _win_that_starts_with(starts, rules, position, budget)) or line
    better = None if rules.is_lone(position, line[0]) else line[0]
    blame: Blame = "mistake" if is_faulted or is_all_seen(view) else "luck"
    return Review(verdicts, at_start, at + 1, better, line, at, blame)


def left_by_hint(rules: Rules, start: Position, progress: Progress | None = None) -> Work[int]:
    """The cards that following Hint leaves. It takes longer than a review, so it stands apart."""
    from game.advice.hints import best_move

    def adviser(rules: Rules, view: View) -> Work[Move | None]:
        if progress:
            progress(1 - rules.cards_left(view) / len(view.shape.pack))
        return best_move(rules, view)

    _, left = yield from follow(adviser, rules, start)
    return left


def _win_that_starts_with(
    starts: list[Move], rules: Rules, position: Position, budget: int
) -> Work[list[Move]]:
    """Empty if none is found."""
    for move in starts:
        solution = yield from solve(rules, rules.apply(position, move), budget)
        if solution.verdict == "winnable":
            return [move, *solution.line]
    return []


def _next_to_solve(won: int, lost: int, unknown: list[int], last: int) -> int | None:
    """The two ends, which often settle everything; then halfway from what is known."""
    if len(unknown) >= MOST_UNKNOWNS:
        return None
    for end in (last, 0):
        if won < end < lost and end not in unknown:
            return end
    marks = sorted([won, lost, *(index for index in unknown if won < index < lost)])
    low, high = max(marks[-2:], marks[:2], key=lambda span: span[1] - span[0])
    return (low + high) // 2 if high - low > 1 else None


def _fraction(solves: int, expected: int) -> float:
    return 0.9 * solves / expected if solves <= expected else 1 - 0.1 / (1 + solves - expected)


def _part(progress: Progress | None, begin: float, end: float) -> Progress | None:
    """Progress through one part of the work, told as progress through the whole."""
    return progress and (lambda fraction: progress(begin + (end - begin) * fraction))
