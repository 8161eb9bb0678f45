"""Write the lists of winnable and easy deals in game/advice/deal_data/.

A list has every deal that Hint, or the solver, wins among those behind the published odds.
The fast engines' lists are longer: later wins make up their number.
Run this when the rules change, and with `--kind easy` when Hint does.
"""

import json
import sys
import textwrap
from argparse import ArgumentParser
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import get_args

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import upcard
from game.advice import deal_data
from game.advice.autoplay import follow
from game.advice.deal_lists import Kind, encode, encoded_lists, listed_deals
from game.advice.engines import TRAINED
from game.advice.hints import best_move
from game.advice.solver import DEFAULT_BUDGET, solve
from game.cli.batch import run_batch
from game.library.starts import Deal, start_of
from game.notation import format_moves
from game.publishing.worth import read_tables
from game.rules import RULE_SETS, Rules
from game.work import completed
from tools.odds.store import PUBLISHED

CANDIDATES = range(1, 9_999_999)
"""Below any number that is a date, so that no list gives away a daily deal."""

SIZES: dict[Kind, tuple[int, int]] = {"winnable": (1500, 1000), "easy": (1000, 200)}
"""For Aces Up and Acme, and for their variants. An easy list may be longer."""

BUDGET = 10_000
"""For the fast engines. Small, so that the page can soon find a win for any listed deal."""

_SPOT_CHECKS = 5
_TABLES: dict[Kind, str] = {"easy": "honest", "winnable": "winnable"}


def is_winnable(rules: Rules, deal: Deal) -> bool:
    start, budget = start_of(rules, deal), BUDGET if rules.id in TRAINED else DEFAULT_BUDGET
    return completed(solve(rules, start, budget, lone_moves=False)).verdict == "winnable"


def is_easy(rules: Rules, deal: Deal) -> bool:
    _, left = completed(follow(best_move, rules, start_of(rules, deal)))
    return left == 0


def passing(rules: Rules, kind: Kind, deals: Sequence[int]) -> Iterator[int]:
    qualifies = partial(is_easy if kind == "easy" else is_winnable, rules)
    return (int(deal) for deal, passed in run_batch(qualifies, deals) if passed)


def find_deals(rules: Rules, kind: Kind, count: int, after: int = 0) -> list[int]:
    found: list[int] = []
    # In blocks, so that the progress bar has an end.
    for start in range(after, len(CANDIDATES), 1000):
        found += islice(passing(rules, kind, CANDIDATES[start : start + 1000]), count - len(found))
        if len(found) == count:
            return found
    raise SystemExit(f"{rules.name} has only {len(found):,} {kind} deals in range.")


def autoplayed_wins(rules: Rules, rows: Iterable[str]) -> tuple[list[int], int]:
    """The deals won in the output of `autoplay --json`, and the last deal played there."""
    results = [result for result in map(json.loads, rows) if result["deal"] in CANDIDATES]
    lines = {result["deal"]: result["line"] for result in results if result["won"]}
    deals = sorted(lines)
    if not results:
        raise ValueError("it has no deal that could be listed")
    for deal in deals[:: len(deals) // _SPOT_CHECKS + 1]:
        line, _ = completed(follow(best_move, rules, start_of(rules, deal)))
        if format_moves(line) != lines[deal]:
            raise ValueError(f"Hint plays deal {deal} of {rules.name} otherwise")
    return deals, max(result["deal"] for result in results)


def solved_wins(rules: Rules, rows: Iterable[str]) -> list[int]:
    """The deals won in the output of `solve --json`. Each line is played again."""
    results = [each for each in map(json.loads, rows) if each["verdict"] == "winnable"]
    for result in results:
        game = upcard.Game(rules, result["deal"])
        for move in result["line"].split():
            game.play(move)
        if game.status != "won":
            raise ValueError(f"its line does not win deal {result['deal']} of {rules.name}")
    return sorted(result["deal"] for result in results)


def measured_wins(rules: Rules, kind: Kind) -> tuple[list[int], int]:
    """The deals won among those behind the published odds, and the last of those."""
    last = read_tables(PUBLISHED)[_TABLES[kind]].get(rules.id, {"deals": 0})["deals"]
    return list(passing(rules, kind, CANDIDATES[:last])), last


def made_up_to(size: int, rules: Rules, wins: list[int], last_played: int) -> list[int]:
    """Too few wins gain the later deals on today's list that Hint still wins, and then new ones.

    Keeping those is far quicker than finding others.
    """
    if len(wins) >= size:
        return wins
    later = [deal for deal in listed_deals(rules, "easy") if deal > last_played]
    deals = [*wins, *passing(rules, "easy", later)]
    lacking = max(0, size - len(deals))
    return deals + find_deals(rules, "easy", lacking, after=max([last_played, *later]))


def usual_size(rules: Rules, kind: Kind) -> int:
    return SIZES[kind][rules.id != rules.family] if rules.id in TRAINED else 0


def module_text(kind: Kind, lists: dict[str, str]) -> str:
    lines = [f'"""The {kind} deals. Written by tools/deal_lists.py: do not edit."""', ""]
    lines.append("DEALS = {")
    for game in filter(lists.__contains__, RULE_SETS):
        lines.append(f'    "{game}": """')
        lines += textwrap.wrap(" ".join(lists[game].split()), 100)
        lines.append('""",')
    return "\n".join([*lines, "}", ""])


def write_list(rules: Rules, kind: Kind, deals: list[int]) -> None:
    lists = encoded_lists(kind)
    lists[rules.id] = encode(deals)
    path = Path(deal_data.__file__).with_name(f"{kind}.py")
    path.write_text(module_text(kind, lists), encoding="utf-8")
    print(f"{rules.id}: {len(deals):,} {kind} deals")


def found_afresh(rules: Rules, kind: Kind, count: int | None) -> list[int]:
    size = count or usual_size(rules, kind)
    if count or (size and kind == "winnable"):
        return find_deals(rules, kind, size)
    return made_up_to(size, rules, *measured_wins(rules, kind))


def found_in(path: Path, rules: Rules, kind: Kind, count: int | None) -> list[int]:
    rows = path.read_text("utf-8").splitlines()
    if kind == "winnable":
        return solved_wins(rules, rows)[:count]
    size = count or usual_size(rules, kind)
    return made_up_to(size, rules, *autoplayed_wins(rules, rows))[:count]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kind", choices=get_args(Kind), help="only this kind of list")
    parser.add_argument("--game", choices=RULE_SETS, help="only this rule set")
    parser.add_argument("--count", type=int, help="deals in a list, in place of the usual number")
    runs = parser.add_mutually_exclusive_group()
    runs.add_argument("--autoplayed", type=Path, metavar="FILE", help="take easy deals from here")
    runs.add_argument("--solved", type=Path, metavar="FILE", help="take winnable deals from here")
    options = parser.parse_args(arguments)
    if options.count is not None and options.count < 1:
        parser.error("--count must be at least 1")
    if path := options.autoplayed or options.solved:
        kind: Kind = "easy" if options.autoplayed else "winnable"
        if not options.game or options.kind not in (None, kind):
            parser.error(f"{path} needs --game, and gives only {kind} deals")
        rules = RULE_SETS[options.game]
        try:
            deals = found_in(path, rules, kind, options.count)
        except (OSError, KeyError, TypeError, ValueError) as error:
            parser.error(f"{path} will not do: {error}")
        write_list(rules, kind, deals)
        return
    for kind in [options.kind] if options.kind else get_args(Kind):
        for rules in [RULE_SETS[options.game]] if options.game else RULE_SETS.values():
            write_list(rules, kind, found_afresh(rules, kind, options.count))


if __name__ == "__main__":
    main()
