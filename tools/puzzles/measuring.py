"""The figures in docs/puzzles.md."""

from collections.abc import Callable
from random import Random
from statistics import mean, median

from game.puzzles import Puzzle, puzzles_of
from game.rules import Rules
from game.rules.positions import parse_position
from game.table import Position
from tools.puzzles.players import Player, careless, greedy_game, hasty, share_solved

_TRIES = 50


def measure(rules: Rules) -> None:
    """The tries are fresh ones, and not those by which the puzzles were chosen."""
    puzzles = puzzles_of(rules.id)
    starts = {puzzle: parse_position(rules, puzzle.position) for puzzle in puzzles}

    def spread(figure: Callable[[Puzzle], int]) -> str:
        values = [figure(puzzle) for puzzle in puzzles]
        return f"{min(values)} to {max(values)}, median {median(values):g}"

    def solved_by(player: Player, tries: int = _TRIES) -> str:
        shares = [
            share_solved(player, rules, starts[puzzle], puzzle.goal, tries, puzzle.id)
            for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.difficulty)
        ]
        fifth = len(shares) // 5
        easy, hard = mean(shares[:fifth]), mean(shares[-fifth:])
        return f"{mean(shares):.1%} (easiest fifth {easy:.1%}, hardest fifth {hard:.1%})"

    def greedy(rules: Rules, start: Position, _chance: Random) -> int:
        return rules.cards_left(greedy_game(rules, start)[-1])

    print(f"{rules.name}: {len(puzzles)} puzzles, {sum(not p.goal for p in puzzles)} to be won")
    print(f"  moves: {spread(lambda puzzle: len(puzzle.line.split()))}")
    print(f"  difficulty: {spread(lambda puzzle: puzzle.difficulty)}")
    print(f"  careless play solves {solved_by(careless)}")
    print(f"  hasty play solves {solved_by(hasty, 10)}")
    print(f"  the greedy player solves {solved_by(greedy, 1)}")
