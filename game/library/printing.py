"""A view as plain text."""

from game.cards import CODES, UNSEEN
from game.notation import format_moves
from game.rules import Rules
from game.rules.positions import UNNAMED
from game.table import COLUMNS, FOUNDATIONS, View
from game.ui.words import counted


def headline(rules: Rules, view: View) -> str:
    return f"{rules.name}: {rules.status(view)}, {counted(rules.cards_left(view), 'card')} left"


def as_text(rules: Rules, view: View) -> str:
    rows = [f"{_label(name):<14}{_contents(rules, view, name)}" for name in rules.piles]
    legal = format_moves(rules.legal_moves(view)) or "none"
    return "\n".join([headline(rules, view), "", *rows, "", f"Legal moves: {legal}"])


def _label(name: str) -> str:
    if name in COLUMNS:
        return f"Column {name}"
    return f"Foundation {name[1]}" if name in FOUNDATIONS else name.capitalize()


def _contents(rules: Rules, view: View, name: str) -> str:
    pile = view.piles()[name]
    count = counted(len(pile), "card") if pile else "empty"
    if name == "stock":
        return f"{count}, pass {view.pass_number}" if "waste" in rules.piles else count
    if not pile:
        return count
    if name in COLUMNS:
        return " ".join(UNNAMED if card == UNSEEN else CODES[card] for card in pile)
    return f"{CODES[pile[-1]]} ({count})"
