"""What the articles' templates ask about the games."""

from typing import Any

from game.habits import HABITS, TIPS, Habit
from game.lessons import PLANS
from game.lessons.wording import aim_of
from game.puzzles import has_puzzles, puzzle_game, puzzles_of
from game.rules import RULE_SETS, Rules
from tools.odds.worth import worth_of


def article_facts() -> dict[str, Any]:
    articles: dict[str, Rules] = {}
    for rules in RULE_SETS.values():
        articles.setdefault(rules.article, rules)
    return {
        "articles": [rules for name, rules in articles.items() if name],
        "habits": HABITS,
        "tips_of": TIPS,
        "lessons": PLANS,
        "aim_of": aim_of,
        "worth_of": worth_of,
        "puzzle_rules": lambda rules: RULE_SETS[puzzle_game(rules)],
        "has_puzzles_on": _has_puzzles_on,
        "with_every_column": _with_every_column,
    }


def _has_puzzles_on(rules: Rules, habit: Habit) -> bool:
    return has_puzzles(rules) and any(one.theme == habit for one in puzzles_of(puzzle_game(rules)))


def _with_every_column(rules: Rules, attributes: dict[str, str]) -> dict[str, str]:
    """A picture of one rule needs few columns, and ten would be too small to read on a phone."""
    columns, semicolon, rest = attributes.get("position", "").partition(";")
    missing = len(rules.columns) - len(columns.split("/"))
    if not (columns and missing):
        return attributes
    position = columns + " / -" * missing + semicolon + rest
    return attributes | {"position": position, "hide": f"gaps {attributes.get('hide', '')}".strip()}
