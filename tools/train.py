"""Train Hint for a rule set, measure its odds, and list its winnable and easy deals.

    python -m tools.train klondike

docs/hints.md explains the method.
"""

import gzip
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path

from game.advice.deal_lists import listed_deals
from game.advice.engines import LENDERS, TRAINED
from game.advice.hints import weights
from game.publishing.worth import read_tables
from game.rules import RULE_SETS, Rules
from tools import deal_lists
from tools.odds.__main__ import RUNS
from tools.odds.__main__ import main as odds
from tools.odds.store import PUBLISHED
from tools.training import general

GAMES = {
    "klondike": 9_000,
    "klondike-3": 10_000,
    "freecell": 1_000,
    "bakers-game": 1_000,
    "spider-1": 2_000,
    "spider-2": 7_000,
    "spider-4": 4_000,
    "yukon": 7_000,
    "forty-thieves": 6_000,
    "golf": 40_000,
    "tripeaks": 18_000,
    "pyramid": 8_000,
}
"""How many the files in use were trained on. The fast engines have theirs in training/fast.py."""
GAMES_TO_LEND = 3_000
USUAL_GAMES = 5_000
USUAL_DEALS = 500
FEWEST_GAMES = 40


def trained(rules: Rules, games: int | None) -> bytes:
    if rules.id in TRAINED:
        from tools.training import fast  # Only this needs Numba.

        return fast.train(rules, games)
    return general.train(rules, games or GAMES.get(rules.id, USUAL_GAMES))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m tools.train", description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=RULE_SETS)
    parser.add_argument("--games", type=int, metavar="N", help="how many to learn from")
    parser.add_argument("--deals", type=int, metavar="N", help="how many to measure the odds on")
    parser.add_argument(
        "--to-lend", action="store_true", help="the weights that house rules borrow"
    )
    parser.add_argument("--output", type=Path, metavar="FILE", help="write only weights, and here")
    options = parser.parse_args(arguments)
    if options.games is not None and not FEWEST_GAMES <= options.games <= 10**8:
        parser.error(f"--games must be from {FEWEST_GAMES} to {10**8:,}")
    if options.deals is not None and options.deals < 1:
        parser.error("--deals must be at least 1")
    rules = RULE_SETS[options.game]
    if options.to_lend and rules.id not in LENDERS:
        parser.error(f"--to-lend is only for {' and '.join(LENDERS)}")
    if options.to_lend:
        name, data = LENDERS[rules.id], general.train(rules, options.games or GAMES_TO_LEND)
    else:
        name, data = rules.id, trained(rules, options.games)
    output = options.output or Path(weights.path_of(name))
    output.write_bytes(data)
    print(f"Wrote {output}: {len(gzip.compress(data)):,} bytes gzipped")
    if options.output or options.to_lend:
        return
    _measure_and_list(rules, "honest", options.deals, "--autoplayed", "hint")
    if not listed_deals(rules, "winnable"):  # Those do not depend on the weights.
        _measure_and_list(rules, "winnable", options.deals, "--solved", "solver")


def _measure_and_list(rules: Rules, table: str, deals: int | None, flag: str, run: str) -> None:
    before = read_tables(PUBLISHED)[table].get(rules.id, {"deals": USUAL_DEALS})
    odds(["measure", table, rules.id, f"--deals={deals or before['deals']}"])
    deal_lists.main(["--game", rules.id, flag, str(RUNS / f"{rules.id}.{run}.jsonl")])


if __name__ == "__main__":
    main()
