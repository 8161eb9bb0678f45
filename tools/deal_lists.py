"""Write the lists of winnable and easy deals in game/advice/deal_data/.

Each list is the first so many deals that qualify. Run this when the rules change, and with
`--kind easy` when Hint does. An easy list can also be all the wins of an `upcard autoplay --json`
that has been run anyway.
"""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import get_args

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from game.advice import deal_data
from game.advice.autoplay import follow
from game.advice.deal_lists import Kind, encode, encoded_lists
from game.advice.hints import best_move
from game.advice.search import completed
from game.advice.solver import solve
from game.cli.batch import Deal, deck_of_deal, run_batch
from game.notation import format_moves
from game.rules import RULE_SETS, Rules

CANDIDATES = range(1, 9_999_999)
"""Below any number that is a date, so that no list gives away a daily deal."""

SIZES: dict[Kind, tuple[int, int]] = {"winnable": (1500, 1000), "easy": (1000, 200)}
"""For Aces Up and Acme, and for their variants."""

BUDGET = 10_000
"""Small, so that the page can soon find a win for any listed deal."""

_LETTERS_A_LINE = 88
_SPOT_CHECKS = 5


def is_winnable(rules: Rules, deal: Deal) -> bool:
    start = rules.deal(deck_of_deal(deal))
    return completed(solve(rules, start, BUDGET, lone_moves=False)).verdict == "winnable"


def is_easy(rules: Rules, deal: Deal) -> bool:
    _, left = completed(follow(best_move, rules, rules.deal(deck_of_deal(deal))))
    return left == 0


def autoplayed_wins(rules: Rules, rows: Iterable[str]) -> list[int]:
    """The deals won in the output of `autoplay --json`. A sample must be what Hint plays now."""
    results = [json.loads(row) for row in rows]
    lines = {r["deal"]: r["line"] for r in results if r["won"] and r["deal"] in CANDIDATES}
    deals = sorted(lines)
    if not deals:
        raise ValueError("it has no win that could be listed")
    for deal in deals[:: len(deals) // _SPOT_CHECKS + 1]:
        line, _ = completed(follow(best_move, rules, rules.deal(deck_of_deal(deal))))
        if format_moves(line) != lines[deal]:
            raise ValueError(f"Hint plays deal {deal} of {rules.name} otherwise")
    return deals


def find_deals(rules: Rules, kind: Kind, count: int) -> list[int]:
    qualifies = partial(is_easy if kind == "easy" else is_winnable, rules)
    found: list[int] = []
    # In blocks, so that the progress bar has an end and little is computed in vain.
    for first in CANDIDATES[::1000]:
        block = range(first, min(first + 1000, CANDIDATES.stop))
        good = (int(deal) for deal, passed in run_batch(qualifies, block) if passed)
        found += islice(good, count - len(found))
        if len(found) == count:
            return found
    raise SystemExit(f"{rules.name} has only {len(found):,} {kind} deals in range.")


def module_text(kind: Kind, lists: dict[str, str]) -> str:
    lines = [f'"""The {kind} deals. Written by tools/deal_lists.py: do not edit."""', ""]
    lines += ["# fmt: off", "DEALS = {"]
    for game in filter(lists.__contains__, RULE_SETS):
        text = lists[game]
        starts = range(0, len(text), _LETTERS_A_LINE)
        lines.append(f'    "{game}": (')
        lines += [f'        "{text[start : start + _LETTERS_A_LINE]}"' for start in starts]
        lines.append("    ),")
    return "\n".join([*lines, "}", ""])


def write_list(rules: Rules, kind: Kind, deals: list[int]) -> None:
    lists = encoded_lists(kind)
    lists[rules.id] = encode(deals)
    path = Path(deal_data.__file__).with_name(f"{kind}.py")
    path.write_text(module_text(kind, lists), encoding="utf-8")
    print(f"{rules.id}: {len(deals):,} {kind} deals, the last {deals[-1]:,}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kind", choices=get_args(Kind), help="only this kind of list")
    parser.add_argument("--game", choices=RULE_SETS, help="only this rule set")
    parser.add_argument("--count", type=int, help="deals in a list, in place of the usual number")
    parser.add_argument(
        "--autoplayed", type=Path, metavar="FILE", help="take the easy deals of --game from here"
    )
    options = parser.parse_args()
    if options.count is not None and options.count < 1:
        parser.error("--count must be at least 1")
    if options.autoplayed:
        if not options.game or options.kind == "winnable":
            parser.error("--autoplayed needs --game, and gives only easy deals")
        rules = RULE_SETS[options.game]
        try:
            deals = autoplayed_wins(rules, options.autoplayed.read_text("utf-8").splitlines())
        except (OSError, KeyError, TypeError, ValueError) as error:
            parser.error(f"{options.autoplayed} will not do as autoplay's output: {error}")
        write_list(rules, "easy", deals[: options.count])
        return
    for kind in [options.kind] if options.kind else get_args(Kind):
        for rules in [RULE_SETS[options.game]] if options.game else RULE_SETS.values():
            count = options.count or SIZES[kind][rules.id != rules.family]
            write_list(rules, kind, find_deals(rules, kind, count))


if __name__ == "__main__":
    main()
