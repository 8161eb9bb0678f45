"""A puzzle's theme: the habit that would most often spoil it."""

from collections import Counter

from game.advice.coach.wrong_moves import explain_wrong_move
from game.advice.solver import fewest_left
from game.habits import Habit
from game.rules import Rules
from game.table import DRAW, Move, Position, view_of
from game.work import completed
from tools.puzzles.finding import BUDGET
from tools.puzzles.players import choices


def theme_of_puzzle(rules: Rules, start: Position, line: list[Move], goal: int) -> Habit | None:
    """Turning the stock too soon seldom tempts anybody, so it counts only if nothing else does."""
    themes: Counter[Habit] = Counter()
    by_turning: Counter[Habit] = Counter()
    for made in range(len(line)):
        view = view_of(rules.after(start, line[:made]))
        for move in [] if rules.safe_move(view) else choices(rules, view):
            if completed(fewest_left(rules, rules.apply(view, move), BUDGET)).left > goal:
                theme = completed(explain_wrong_move(rules, view, line[made:], move)).theme
                (by_turning if move == DRAW else themes).update([theme] if theme else [])
    return next((theme for theme, _ in (themes or by_turning).most_common(1)), None)
