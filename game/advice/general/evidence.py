"""A reason that only reports what happens when a line of seen cards is played by the rules."""

from collections.abc import Callable, Iterator
from itertools import accumulate, pairwise, takewhile

from game.cards import UNSEEN
from game.messages import worded
from game.rules import Rules
from game.table import DRAW, TO_DISCARD, Move, Position, View

_SOON = 5
"""Within so many moves the weightiest fact is told, and after that the first."""


def _face_down(_rules: Rules, position: Position) -> int:
    piles = zip(position.shape.names, position.hidden, strict=True)
    return sum(bits.bit_count() for name, bits in piles if name not in ("stock", "waste"))


def _suit_breaks(rules: Rules, position: Position) -> int:
    """Where it stops a run from moving as one."""
    if rules.tableau.move != "runs in suit":
        return 0
    pairs = (pair for column in position.columns for pair in pairwise(column))
    return -sum(rules.carries(position, under, over) for under, over in pairs)


_FACTS: dict[str, Callable[[Rules, Position], int]] = {
    "turn_up": _face_down,
    "gap": lambda rules, position: -position.columns.count(()) * (rules.tableau.gap != "nothing"),
    "score": lambda rules, position: rules.cards_left(position),
    "join": _suit_breaks,
    "cell": lambda _, position: -position.cells.count(()),
}
"""Weightiest first. Each is a count that a good move lowers."""


def why_play(rules: Rules, view: View, line: list[Move]) -> Iterator[str]:
    """For the first move of the line, best reason first."""
    start: Position = view
    positions = list(accumulate(line, rules.apply, initial=start))
    if line[0] == DRAW:
        yield _why_draw(rules, view, line)
        return
    if rules.is_won(positions[-1]) and len(line) <= _SOON:
        yield worded("reason.win", count=len(line))
    if line[0] == rules.safe_move(view):
        yield worded("reason.safe")
    if rules.waste_takes and (run := len(list(takewhile(_is_play, line)))) > 1:
        yield worded("reason.run", cards=run)
    found = [
        (max(moves, _SOON), weight, moves, fact)
        for weight, (fact, count) in enumerate(_FACTS.items())
        for moves, position in enumerate(positions)
        if count(rules, position) < count(rules, view)
    ]
    if found:
        *_, moves, fact = min(found)
        yield worded(f"reason.{_scoring(rules) if fact == 'score' else fact}", count=moves)
    source, depth = rules.origin(view, line[0])
    if depth and (under := view.pile(source)[depth - 1]) != UNSEEN:
        yield worded("reason.uncover", card=under)
    yield worded("reason.judgement")


def _scoring(rules: Rules) -> str:
    if not rules.table.foundations:
        return "clear"
    return "suit" if rules.table.foundations.whole_suits else "home"


def _why_draw(rules: Rules, view: View, line: list[Move]) -> str:
    draws = len(list(takewhile(DRAW.__eq__, line)))
    if rules.deals_on_columns or draws == len(line):
        if not rules.passes:
            return worded("reason.look")
        return worded("reason.nothing_better")
    return worded("reason.brings", card=line[draws].card, count=draws)


def _is_play(move: Move) -> bool:
    return move.to == TO_DISCARD
