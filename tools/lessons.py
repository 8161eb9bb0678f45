"""Choose the deal of a rule set's guided game, and store it in game/lessons/plans.json."""

import json
from argparse import ArgumentParser
from collections.abc import Callable
from math import inf
from pathlib import Path

from game import lessons
from game.advice.deal_lists import listed_deals
from game.advice.hints import hint
from game.advice.hints.greedy import greedy_move
from game.lessons import PLANS, Plan
from game.lessons.topics import basics_of, topics_of
from game.notation import format_moves
from game.rules import RULE_SETS, Rules
from game.table import Move, View, view_of
from game.work import completed

Adviser = Callable[[Rules, View], Move | None]

_TWO_AT_ONCE = 12
"""The cost of a move that brings two new rules, against 1 for a rule that waits a move."""


def best_plan(rules: Rules, deals: list[int]) -> Plan | None:
    """The won game that shows every basic rule soonest, and most nearly one at a time."""
    best, least = None, inf
    for deal in deals:
        for adviser in (_greedy, hint):
            if found := _game_under(least, rules, deal, adviser):
                least, best = found[0], Plan(deal, format_moves(found[1]))
    return best


def _greedy(rules: Rules, view: View) -> Move | None:
    return completed(greedy_move(rules, view))


def _game_under(
    limit: float, rules: Rules, deal: int, adviser: Adviser
) -> tuple[int, list[Move]] | None:
    """Its cost and its moves. Most games are given up within a few moves."""
    position, untold, cost, line = rules.start(deal), set(basics_of(rules)), 0, []
    while cost < limit and (move := adviser(rules, view_of(position))):
        new = untold.intersection(topics_of(rules, position, move))
        cost += len(untold) + _TWO_AT_ONCE * len(list(new)[1:])
        untold -= new
        if "stock" in new and "score" in untold and not rules.foundations:
            return None  # It would speak of cards that can go before saying which those are.
        line.append(move)
        position = rules.apply(position, move)
    return (cost, line) if cost < limit and rules.is_won(position) and not untold else None


def main() -> None:
    parser = ArgumentParser(prog="python -m tools.lessons", description=__doc__)
    parser.add_argument("game", choices=RULE_SETS)
    parser.add_argument("--deals", type=int, default=200, help="how many to look through")
    options = parser.parse_args()
    rules = RULE_SETS[options.game]
    deals = listed_deals(rules, "easy") or list(range(1, options.deals + 1))
    plan = best_plan(rules, deals[: options.deals])
    if plan is None:
        raise SystemExit("None of those deals was won with every rule shown. Try more --deals.")
    plans = {game: each._asdict() for game, each in (PLANS | {rules.id: plan}).items()}
    path = Path(lessons.__file__).with_name("plans.json")
    path.write_bytes(f"{json.dumps(plans, indent=2)}\n".encode())
    print(f"{rules.name}: deal {plan.deal}, won in {len(plan.line.split())} moves")


if __name__ == "__main__":
    main()
