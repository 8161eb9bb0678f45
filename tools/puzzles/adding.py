"""Adding puzzles to a file."""

from functools import partial
from pathlib import Path

from game.cli.batch import run_batch
from game.library.starts import Deal
from game.puzzles import Puzzle
from game.rules import Rules
from tools.puzzles.choosing import chosen
from tools.puzzles.finding import find_in

FIRST_DEAL = 3_000_000_001
"""Far above any deal that a player is given, so that no puzzle spoils a game."""


def add(rules: Rules, path: Path, count: int, deals: int) -> None:
    """The file is only ever appended to, since a number keeps its puzzle."""
    path.touch()
    old = [Puzzle.from_row(rules.id, row) for row in path.read_text("utf-8").splitlines()]
    first = max((puzzle.deal + 1 for puzzle in old), default=FIRST_DEAL)
    found = run_batch(partial(_find_in, rules), range(first, first + deals))
    new = chosen((find for _, find in found if find), count)
    with path.open("a", encoding="utf-8", newline="\n") as file:
        for number, puzzle in enumerate(new, len(old) + 1):
            file.write(f"{puzzle._replace(id=number).to_row()}\n")
    print(f"{rules.name}: added {len(new)} puzzles to {len(old)}, from {deals:,} deals")


def _find_in(rules: Rules, deal: Deal) -> Puzzle | None:
    return find_in(rules, int(deal))
