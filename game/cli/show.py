"""`upcard show`: a position as the player sees it."""

import json
from argparse import ArgumentParser, Namespace

from game.cards import CODES, UNSEEN, Card
from game.cli.arguments import add_position, history_of
from game.notation import format_move
from game.table import COLUMNS, FOUNDATIONS, Pile, view_of
from game.ui.words import counted


def define(parser: ArgumentParser) -> None:
    add_position(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    history = history_of(options)
    rules = history.rules
    seen = view_of(history.position).piles()
    piles = {name: seen[name] for name in rules.piles}
    legal = [format_move(move) for move in rules.legal_moves(history.position)]
    if options.json:
        codes = {name: [_code(card) for card in pile] for name, pile in piles.items()}
        report = {"status": history.status, "left": history.cards_left, "legal": legal}
        print(json.dumps(report | {"piles": codes}))
        return
    print(f"{rules.name}: {history.status}, {counted(history.cards_left, 'card')} left\n")
    for name, pile in piles.items():
        note = (
            f", pass {history.position.pass_number}" if name == "stock" and "waste" in piles else ""
        )
        print(f"{_label(name):<14}{_contents(name, pile)}{note}")
    print(f"\nLegal moves: {' '.join(legal) or 'none'}")


def _code(card: Card) -> str | None:
    return None if card == UNSEEN else CODES[card]


def _label(name: str) -> str:
    if name in COLUMNS:
        return f"Column {name}"
    return f"Foundation {name[1]}" if name in FOUNDATIONS else name.capitalize()


def _contents(name: str, pile: Pile) -> str:
    if not pile:
        return "empty"
    if name in COLUMNS:
        return " ".join(CODES[card] for card in pile)
    count = counted(len(pile), "card")
    return count if name == "stock" else f"{CODES[pile[-1]]} ({count})"
