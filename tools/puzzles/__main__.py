"""Add puzzles to a game's file in game/puzzles/data/, or measure those that are there."""

from argparse import ArgumentParser
from pathlib import Path

from game.puzzles import GAMES, path_of
from game.rules import RULE_SETS
from tools.puzzles.adding import add
from tools.puzzles.measuring import measure


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.puzzles", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--add", type=int, metavar="COUNT", help="add up to this many")
    parser.add_argument("--deals", type=int, default=10_000, help="how many deals to look through")
    options = parser.parse_args()
    rules = RULE_SETS[options.game]
    if options.add is None:
        measure(rules)
    elif min(options.add, options.deals) < 1:
        parser.error("--add and --deals must be at least 1")
    else:
        add(rules, Path(path_of(rules.id)), options.add, options.deals)


if __name__ == "__main__":
    main()
