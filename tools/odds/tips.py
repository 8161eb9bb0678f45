"""What each tip of an article is worth: the wins that Hint loses by ignoring it."""

from collections import Counter
from functools import cache, partial

from game.advice.hints import hint
from game.cli.batch import run_batch
from game.habits import TIPS
from game.library.starts import Deal
from game.publishing.worth import ONE_TIME_IN, Row
from game.rules import RULE_SETS, Rules
from game.table import view_of
from tools.coaching.temptations import game_with


def measure_tips(game: str, deals: int) -> Row:
    counts: Counter[str] = Counter()
    for _, outcome in run_batch(partial(_outcome, RULE_SETS[game]), range(1, deals + 1)):
        counts.update(outcome)
    return {"deals": deals, **counts}


def _outcome(rules: Rules, deal: Deal) -> Row:
    adviser = cache(hint)  # The games of one deal have many positions in common.
    position = rules.start(int(deal))
    while move := adviser(rules, view_of(position)):
        position = rules.apply(position, move)
    outcome = {"won": int(rules.is_won(position))}
    for habit in TIPS[rules.article]:
        game = game_with(habit, rules, int(deal), ONE_TIME_IN.get(habit, 1), adviser)
        end = rules.after(rules.start(int(deal)), (move for _, move, _ in game))
        outcome[habit] = int(rules.is_won(end))
        outcome[f"{habit} differs"] = int(outcome[habit] != outcome["won"])
    return outcome
