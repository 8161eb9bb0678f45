"""`upcard games`: the rule sets, and the house rules that each takes."""

import json
from argparse import ArgumentParser, Namespace

from game.cli.arguments import add_json
from game.rules import RULE_SETS


def define(parser: ArgumentParser) -> None:
    add_json(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    id_width = max(map(len, RULE_SETS))
    name_width = max(len(rules.name) for rules in RULE_SETS.values())
    for rules in RULE_SETS.values():
        if options.json:
            print(json.dumps({"id": rules.id, "name": rules.name, "options": rules.spec._asdict()}))
        else:
            print(f"{rules.id:<{id_width}}  {rules.name:<{name_width}}  {rules.tagline}")
