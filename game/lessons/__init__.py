"""The guided games: for each rule set, a deal that soon shows its rules, and a way to win it.

tools/lessons.py writes plans.json. What is said follows from the rule set's piles.
"""

import json
import pkgutil
from typing import NamedTuple


class Plan(NamedTuple):
    deal: int
    line: str


PLANS = {
    game: Plan(**plan)
    for game, plan in json.loads(pkgutil.get_data(__name__, "plans.json") or "").items()
}
