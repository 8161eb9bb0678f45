"""A view as plain text."""

from game.cards import CODES, UNSEEN
from game.notation import format_moves
from game.rules import Rules
from game.rules.positions import UNNAMED
from game.table import View, kind_of


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def headline(rules: Rules, view: View) -> str:
    return f"{rules.name}: {rules.status(view)}, {counted(rules.cards_left(view), 'card')} left"


def as_text(rules: Rules, view: View) -> str:
    rows = [f"{_label(rules, name):<13} {_contents(rules, view, name)}" for name in rules.piles]
    legal = format_moves(rules.legal_moves(view)) or "none"
    return "\n".join([headline(rules, view), "", *rows, "", f"Legal moves: {legal}"])


def _label(rules: Rules, name: str) -> str:
    kind = kind_of(name)
    if kind == "column":
        return f"{'Place' if rules.covers else 'Column'} {name}"
    return f"{kind.capitalize()} {name[1:]}" if kind != name else name.capitalize()


def _contents(rules: Rules, view: View, name: str) -> str:
    pile, kind = view.pile(name), kind_of(name)
    count = counted(len(pile), "card") if pile else "empty"
    if pile and kind in ("column", "cell"):
        return " ".join(UNNAMED if card == UNSEEN else CODES[card] for card in pile)
    if pile and (kind != "stock" or "stock" in rules.sources):
        count = f"{CODES[pile[-1]]} ({count})"
    return f"{count}, pass {view.pass_number}" if kind == "stock" and rules.table.waste else count
