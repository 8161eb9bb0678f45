"""`upcard autoplay`: follow Hint, or another player, to the end of each deal."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeAlias

from game.advice.autoplay import Adviser, follow
from game.advice.hints import best_move
from game.advice.hints.greedy import greedy_move
from game.cli.arguments import add_game, rules_of
from game.cli.batch import add_deals, ending_with, parse_deals, run_batch
from game.cli.hosting import DEFAULT_PORT, LOOPBACK
from game.cli.player_file import PlayerFile
from game.library.intervals import format_share
from game.library.results import Result, compare_scores
from game.library.starts import Deal, start_of
from game.notation import format_move
from game.rules import RULE_SETS, Rules
from game.ui.words import outcome
from game.work import completed

Play: TypeAlias = Callable[[Rules, Deal], Result]

_MOST_REPLAYS = 20
_OWN_SITE = f"http://{LOOPBACK}:{DEFAULT_PORT}/"


def define(parser: ArgumentParser) -> None:
    add_game(parser)
    add_deals(parser)
    player = parser.add_mutually_exclusive_group()
    player.add_argument(
        "--greedy", action="store_true", help="follow a simple greedy player, for comparison"
    )
    player.add_argument(
        "--player", type=Path, metavar="FILE.py", help="follow this file's choose(view)"
    )
    parser.add_argument(
        "--site-url",
        metavar="URL",
        default=_OWN_SITE,
        help="where --player's links to replays lead (default: where upcard serve plays)",
    )
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    rules, deals = rules_of(options), parse_deals(options.deals)
    own = PlayerFile(options.player) if options.player else None
    play = own.play if own else partial(_follow, greedy_move if options.greedy else best_move)
    if options.json:
        for deal, result in run_batch(partial(play, rules), deals):
            line = " ".join(result.line)
            print(json.dumps({"deal": deal, "won": result.won, "left": result.left, "line": line}))
    elif own:
        _report_beside_hint(own, rules, deals, options.site_url)
    elif len(deals) == 1:
        result = play(rules, deals[0])
        print(f"{' '.join(result.line)}\n{outcome(result.left)}")
    else:
        name = "the greedy player" if options.greedy else "Hint"
        _report_range(name, play, rules, deals)


def _follow(adviser: Adviser, rules: Rules, deal: Deal) -> Result:
    line, left = completed(follow(adviser, rules, start_of(rules, deal)))
    return Result(deal, left, [format_move(move) for move in line])


def _report_range(name: str, play: Play, rules: Rules, deals: Sequence[Deal]) -> None:
    scores: list[int] = []

    def summarise() -> None:
        if scores:
            print(_summary(name, rules, scores))

    with ending_with(summarise):
        for _, result in run_batch(partial(play, rules), deals):
            scores.append(result.left)


def _report_beside_hint(own: PlayerFile, rules: Rules, deals: Sequence[Deal], site: str) -> None:
    scores: list[int] = []
    hint_scores: list[int] = []
    is_short = len(deals) <= _MOST_REPLAYS

    def summarise() -> None:
        if scores and len(deals) > 1:
            if is_short:
                print()
            print(_summary(own.name, rules, scores), end="\n\n")
            print(_summary("Hint", rules, hint_scores), end="\n\n")
            print(f"{own.name} beside Hint, on the same deals")
            print(compare_scores(scores, hint_scores))

    with ending_with(summarise):
        for deal, (result, by_hint) in run_batch(partial(_play_both, own, rules), deals):
            scores.append(result.left)
            hint_scores.append(by_hint.left)
            if is_short:
                print(f"Deal {deal}" if isinstance(deal, int) else rules.name)
                for name, game in ((own.name, result), ("Hint", by_hint)):
                    print(f"  {name}: {outcome(game.left)}. {_replay(rules, game, site)}")
    if is_short and site == _OWN_SITE and _has_link(rules, deals[0]):
        print("\nThe links open while `upcard serve` is running.")


def _play_both(own: PlayerFile, rules: Rules, deal: Deal) -> tuple[Result, Result]:
    return own.play(rules, deal), _follow(best_move, rules, deal)


def _summary(name: str, rules: Rules, scores: list[int]) -> str:
    return (
        f"{rules.name}: {name} won {format_share(scores.count(0), len(scores))}\n"
        f"Cards left on average: {sum(scores) / len(scores):.1f}"
    )


def _has_link(rules: Rules, deal: Deal) -> bool:
    """An address holds neither a game of one's own nor a pack."""
    return rules.family in RULE_SETS and isinstance(deal, int)


def _replay(rules: Rules, result: Result, site: str) -> str:
    if not _has_link(rules, result.deal):
        return " ".join(result.line)
    return f"{site}?game={rules.id}&deal={result.deal}&moves={'.'.join(result.line)}"
