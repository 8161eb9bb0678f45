"""`upcard solve`: whether deals can be won when every card is known."""

import json
from argparse import ArgumentParser, Namespace
from collections import Counter
from functools import partial
from typing import NamedTuple

from game.advice.solver import Best, Verdict, fewest_left, solve
from game.cli.arguments import add_budget, add_game, rules_of
from game.cli.batch import add_deals, ending_with, parse_deals, run_batch
from game.cli.memory import completed_quietly
from game.errors import InputError
from game.library.intervals import format_share
from game.library.printing import counted
from game.library.starts import Deal, start_of
from game.notation import format_moves, parse_moves
from game.records.games.history import History
from game.rules import Rules
from game.table import Move


class _Answer(NamedTuple):
    verdict: Verdict
    line: list[Move]
    nodes: int
    best: Best | None


def define(parser: ArgumentParser) -> None:
    add_game(parser)
    add_deals(parser)
    parser.add_argument("moves", metavar="MOVES", nargs="?", default="", help="solve after these")
    add_budget(parser)
    parser.add_argument("--best", action="store_true", help="also find the fewest cards left")
    parser.add_argument(
        "--no-lone-moves",
        dest="lone_moves",
        action="store_false",
        help="in Aces Up, never move a column's only card to a gap",
    )
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    rules, deals = rules_of(options), parse_deals(options.deals)
    moves = parse_moves(options.moves)
    if moves and len(deals) > 1:
        raise InputError("Moves belong to one deal, so they cannot follow a range.")
    if not options.lone_moves and not rules.lone_moves_matter:
        raise InputError(f"--no-lone-moves is for Aces Up. It changes nothing in {rules.name}.")
    work = partial(_answer, rules, moves, options.budget, options.best, options.lone_moves)
    verdicts: Counter[Verdict] = Counter()

    def summarise() -> None:
        if len(deals) > 1 and verdicts and not options.json:
            print(f"\nWinnable: {format_share(verdicts['winnable'], verdicts.total())}")
            print(f"Unwinnable: {verdicts['unwinnable']:,}")
            unknown = verdicts["unknown"]
            print(f"Undecided: {unknown:,}, {unknown / verdicts.total():.1%}")

    with ending_with(summarise):
        for deal, answer in run_batch(work, deals):
            verdicts[answer.verdict] += 1
            if options.json:
                print(json.dumps(_as_json(deal, answer)))
                continue
            print(f"Deal {deal}: " if isinstance(deal, int) else "", _in_words(answer), sep="")
            if answer.line and len(deals) == 1:
                print(format_moves(answer.line))


def _answer(
    rules: Rules, moves: list[Move], budget: int, wants_best: bool, lone_moves: bool, deal: Deal
) -> _Answer:
    position = History(rules, start_of(rules, deal), [moves]).position
    verdict, line, nodes = completed_quietly(solve(rules, position, budget, lone_moves=lone_moves))
    if not wants_best:
        return _Answer(verdict, line, nodes, None)
    if verdict == "winnable":
        return _Answer(verdict, line, nodes, Best(0, True, line))
    best = completed_quietly(fewest_left(rules, position, budget, lone_moves=lone_moves))
    if verdict == "unknown" and best.proved:
        verdict = "unwinnable" if best.left else "winnable"
    return _Answer(verdict, best.line, nodes, best)


def _as_json(deal: Deal, answer: _Answer) -> dict[str, object]:
    verdict, line, nodes, best = answer
    text = format_moves(line) if verdict == "winnable" or best else None
    report: dict[str, object] = {"deal": deal, "verdict": verdict, "line": text, "nodes": nodes}
    if best:
        report |= {"fewest_left": best.left if best.proved else None, "left": best.left}
    return report


def _in_words(answer: _Answer) -> str:
    verdict, line, nodes, best = answer
    if verdict == "winnable":
        return f"winnable in {counted(len(line), 'move')}"
    words = verdict if verdict == "unwinnable" else f"unknown after {counted(nodes, 'node')}"
    if not best:
        return words
    kind = "possible" if best.proved else "found"
    return f"{words}; best {kind}: {counted(best.left, 'card')} left"
