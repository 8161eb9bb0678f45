"""The figures in docs/puzzles.md."""

from collections import Counter
from collections.abc import Iterable
from statistics import mean, median

from game.puzzles import Puzzle, puzzles_of
from game.rules import Rules
from tools.puzzles.players import Player, careless, greedy, hasty, share_solved, task_of

_TRIES = 20


def measure(rules: Rules) -> None:
    """The tries are fresh ones, and not those by which the puzzles were chosen."""
    puzzles = sorted(puzzles_of(rules.id), key=lambda puzzle: puzzle.difficulty)
    for label, is_served in (("served by rating", True), ("only by number or day", False)):
        if some := [puzzle for puzzle in puzzles if puzzle.is_served == is_served]:
            print(f"{rules.name}: {len(some)} puzzles, {label}")
            _report(some)


def _report(puzzles: list[Puzzle]) -> None:
    def solved_by(player: Player, tries: int = _TRIES) -> str:
        shares = [share_solved(player, task_of(each), tries, each.id) for each in puzzles]
        fifth = len(shares) // 5
        easy, hard = mean(shares[:fifth]), mean(shares[-fifth:])
        return f"{mean(shares):.1%} (easiest fifth {easy:.1%}, hardest fifth {hard:.1%})"

    print(f"  goals: {dict(Counter(each.goal.measure for each in puzzles).most_common())}")
    print(f"  themes: {dict(Counter(each.theme for each in puzzles).most_common())}")
    print(f"  moves, routine ones too: {_spread(len(each.line.split()) for each in puzzles)}")
    print(f"  difficulty: {_spread(each.difficulty for each in puzzles)}")
    print(f"  careless play solves {solved_by(careless)}")
    print(f"  hasty play solves {solved_by(hasty)}")
    print(f"  the greedy player solves {solved_by(greedy, 1)}")


def _spread(figures: Iterable[int]) -> str:
    values = list(figures)
    return f"{min(values)} to {max(values)}, median {median(values):g}"
