"""Adding puzzles to a file."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from game.cli.batch import run_batch
from game.library.starts import Deal
from game.notation import format_moves, parse_moves
from game.puzzles import Puzzle
from game.rules import Rules
from game.rules.positions import format_position, parse_position
from tools.puzzles.choosing import chosen, idea_of
from tools.puzzles.finding import Find, find_in
from tools.puzzles.themes import theme_of_puzzle

FIRST_DEAL = 3_000_000_001
"""Far above any deal that a player is given, so that no puzzle spoils a game."""


def new_puzzles(rules: Rules, old: list[Puzzle], finds: Iterable[Find], count: int) -> list[Puzzle]:
    taken = {
        idea_of(rules, parse_position(rules, puzzle.position), parse_moves(puzzle.line))
        for puzzle in old
    }
    return [
        Puzzle(
            rules.id,
            number,
            find.deal,
            find.goal,
            find.difficulty,
            format_position(rules, find.position),
            format_moves(find.line),
            theme_of_puzzle(rules, find.position, find.line, find.goal),
        )
        for number, find in enumerate(chosen(rules, finds, count, taken), len(old) + 1)
    ]


def add(rules: Rules, path: Path, count: int, deals: int) -> None:
    """The file is only ever appended to, since a number keeps its puzzle."""
    old = [Puzzle.from_row(rules.id, row) for row in path.read_text("utf-8").splitlines()]
    first = max((puzzle.deal + 1 for puzzle in old), default=FIRST_DEAL)
    found = run_batch(partial(_find_in, rules), range(first, first + deals))
    new = new_puzzles(rules, old, (find for _, find in found if find), count)
    with path.open("a", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{puzzle.to_row()}\n" for puzzle in new)
    print(f"{rules.name}: added {len(new)} puzzles to {len(old)}, from {deals:,} deals")


def _find_in(rules: Rules, deal: Deal) -> Find | None:
    return find_in(rules, int(deal))
