"""`upcard review`: where a game slipped away."""

import json
from argparse import ArgumentParser, Namespace
from itertools import groupby

from game.advice.hindsight import Review, left_by_hint, review
from game.cli.arguments import add_budget, add_position, history_of
from game.cli.memory import completed_quietly
from game.library.printing import counted
from game.notation import format_move, format_moves
from game.records.games.history import History

_BLAMES = {
    "mistake": "The cards in view pointed to a better move.",
    "luck": "That was bad luck: hidden cards decided it, and nothing in view was clearly better.",
}


def define(parser: ArgumentParser) -> None:
    add_position(parser)
    add_budget(parser)
    parser.set_defaults(run=run)


def run(options: Namespace) -> None:
    history = history_of(options)
    found = completed_quietly(
        review(history.rules, history.positions[0], history.moves, options.budget)
    )
    hint_left = completed_quietly(left_by_hint(history.rules, history.positions[0]))
    if options.json:
        print(json.dumps(_as_json(found) | {"hint_left": hint_left}))
        return
    first = 0
    for verdict, group in groupby(found.verdicts):
        last = first + len(list(group)) - 1
        print(f"{_span(first, last)}: {verdict}")
        first = last + 1
    print()
    print(_conclusion(found, history))
    if found.line:
        print(f"A win from {_moment(found.line_from or 0)}: {format_moves(found.line)}")
    score = f"leaves {counted(hint_left, 'card')}" if hint_left else "wins"
    print(f"Hint, which never peeks, {score} on this deal.")


def _as_json(found: Review) -> dict[str, object]:
    return {
        "winnable_at_start": found.winnable_at_start,
        "lost_at": found.lost_at,
        "better": found.better and format_move(found.better),
        "blame": found.blame,
        "verdicts": found.verdicts,
        "line_from": found.line_from,
        "line": None if found.line_from is None else format_moves(found.line),
    }


def _moment(moves: int) -> str:
    return f"move {moves}" if moves else "the start"


def _span(first: int, last: int) -> str:
    if first == last:
        return f"At {_moment(first)}"
    return f"From {_moment(first)} to {_moment(last)}"


def _conclusion(found: Review, history: History) -> str:
    if found.lost_at:
        played = format_move(history.moves[found.lost_at - 1])
        lost = f"With every card known, no win was left after move {found.lost_at}, {played}."
        if found.better is None:
            return f"{lost} Only a lone move would have kept it, and that takes knowing the stock."
        lost += f" {format_move(found.better)} would have kept it."
        return f"{lost} {_BLAMES[found.blame]}" if found.blame else lost
    if found.winnable_at_start is False:
        return "This deal could not be won, however it was played."
    if found.verdicts[-1] == "winnable":
        return "The game can still be won." if found.line else "The game was won."
    return "The solver could not decide every position. A larger --budget may settle it."
