"""Games that have something to teach, found by the coach itself."""

from functools import cache

from game.advice.coach import grade_game
from game.notation import format_moves
from game.rules import RULE_SETS
from game.work import completed
from tools.coaching.players import careless_game


@cache
def game_with_a_mistake(game="aces-up", moves_after=5):
    """A lost deal, its moves, and the costliest choice, which is not among the last moves."""
    rules = RULE_SETS[game]
    for deal in range(1, 100):
        line = careless_game(rules, deal)
        report = completed(grade_game(rules, rules.start(deal), line))
        worst = report.lessons[0] if report.lessons else None
        if worst and worst.grade == "mistake" and worst.at < len(line) - moves_after:
            return deal, format_moves(line).split(), worst
    raise AssertionError("A careless player made no mistake.")
