"""The arguments that commands share."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from game.advice.solver import DEFAULT_BUDGET
from game.library.rule_sets import rules
from game.library.starts import checked_deal, start_of
from game.messages import quoted
from game.notation import parse_moves
from game.records.games.history import History
from game.rules import RULE_SETS, Rules
from game.rules.house import parse_house_rules

DEAL_HELP = 'a number, a date, today, a whole pack, or a position as in "7H / KH / 2C / -"'


def add_game(parser: ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=f"{', '.join(RULE_SETS)}, or FILE.py")
    parser.add_argument(
        "--rule",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help="a house rule, such as passes=3 or in_suit=false; may be repeated",
    )
    add_json(parser)


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def add_position(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("deal", metavar="DEAL", help=DEAL_HELP)
    parser.add_argument("moves", metavar="MOVES", nargs="?", default="", help='as in "4D-x d"')


def add_budget(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--budget",
        metavar="NODES",
        type=_budget,
        default=DEFAULT_BUDGET,
        help=f"give up on a position after this many (default: {DEFAULT_BUDGET:,})",
    )


def _budget(text: str) -> int:
    digits = re.sub("[,_ ]", "", text)
    if not re.fullmatch("0*[1-9][0-9]{0,14}", digits):
        raise ArgumentTypeError(f"{quoted(text)} is not a number of nodes, such as 500000")
    return int(digits)


def rules_of(options: Namespace) -> Rules:
    """The rule set that the arguments of `add_game` describe."""
    return rules(options.game).with_house_rules(parse_house_rules(options.rule))


def history_of(options: Namespace) -> History:
    """The game that the arguments of `add_position` describe."""
    rule_set = rules_of(options)
    start = start_of(rule_set, checked_deal(options.deal))
    return History(rule_set, start, [[move] for move in parse_moves(options.moves)])
