"""What the articles' templates ask about the games."""

from pathlib import Path
from typing import Any

from game.habits import HABITS, TIPS, Habit
from game.lessons import PLANS
from game.lessons.wording import aim_of
from game.messages import translated_name
from game.publishing.examples import read_examples
from game.publishing.worth import read_tables, worth_of
from game.puzzles import has_puzzles, puzzle_game, puzzles_of
from game.rules import NAMED, Rules


def article_facts(pages: Path) -> dict[str, Any]:
    return {
        "odds": read_tables(pages / "odds"),
        "examples": read_examples(pages / "rules/positions.toml"),
        "has_puzzles": has_puzzles,
        "name_message": _name_message,
        "habits": HABITS,
        "tips_of": TIPS,
        "lessons": PLANS,
        "aim_of": aim_of,
        "worth_of": worth_of,
        "puzzle_rules": lambda rules: NAMED[puzzle_game(rules)],
        "has_puzzles_on": _has_puzzles_on,
        "with_every_column": _with_every_column,
    }


def _name_message(rules: Rules) -> str:
    """The one that has its article's name, unless an owner or a game's own file gave that."""
    message = f"game.{rules.article}" if rules.article in NAMED else f"family.{rules.family}"
    return message if translated_name(message) == rules.article_name else ""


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
