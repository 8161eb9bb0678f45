"""Measure whether the coach can be believed. docs/coach.md has the figures.

upcard autoplay acme 1-2000 --json | python -m tools.measure_coach chances acme
python -m tools.measure_coach mistakes acme
python -m tools.measure_coach players aces-up
python -m tools.measure_coach reasons klondike --count 10
python -m tools.measure_coach themes freecell --count 200
python -m tools.measure_coach habits freecell --count 10
"""

import json
import sys
from argparse import ArgumentParser

from game.notation import parse_moves
from game.rules import RULE_SETS
from tools.coaching import chances, habits, mistakes, ranking, reasons


def main() -> None:
    parser = ArgumentParser(description="Measure whether the coach can be believed.")
    parser.add_argument(
        "what",
        choices=("chances", "fit", "mistakes", "players", "reasons", "themes", "habits"),
        help="chances and fit read the games of `upcard autoplay --json` from standard input",
    )
    parser.add_argument("game", choices=RULE_SETS)
    parser.add_argument("--first", type=int, default=1, help="the first deal to play")
    parser.add_argument("--count", type=int, default=100, help="mistakes, tens of games, or deals")
    options = parser.parse_args()
    rules = RULE_SETS[options.game]
    if options.what == "mistakes":
        mistakes.report(rules, options.first, options.count)
    elif options.what == "players":
        ranking.report(rules, options.first, options.count)
    elif options.what == "reasons":
        reasons.report(rules, range(options.first, options.first + options.count))
    elif options.what == "themes":
        habits.report_cover(rules, range(options.first, options.first + options.count))
    elif options.what == "habits":
        habits.report_players(rules, options.first, options.count)
    else:
        games = {row["deal"]: parse_moves(row["line"]) for row in map(json.loads, sys.stdin)}
        (chances.report if options.what == "chances" else chances.fit)(rules, games)


if __name__ == "__main__":
    main()
