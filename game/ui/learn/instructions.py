"""What the guided game says of a move: the rules that are new in it, and what to tap."""

from collections.abc import Iterable, Iterator

from game.cards import CODES
from game.lessons.topics import Topic, new_topics
from game.lessons.wording import explanation
from game.messages import worded
from game.rules import Rules
from game.rules.legality import beaten_by
from game.table import DRAW, TO_DISCARD, Move, Position, view_of
from game.ui.input.gestures import Select, read_tap


def explanations(
    rules: Rules, position: Position, line: list[Move], known: Iterable[Topic] = ()
) -> Iterator[str]:
    """For each move, its new rules and how to make it. Empty if it has none."""
    for move, topics in zip(line, new_topics(rules, position, line, known), strict=True):
        told = [explanation(rules, position, topic) for topic in topics]
        yield " ".join([*told, how_to(rules, position, move)]) if told else ""
        position = rules.apply(position, move)


def how_to(rules: Rules, position: Position, move: Move) -> str:
    if move == DRAW:
        asks = isinstance(
            read_tap(rules, view_of(position), None, position.top_of("stock")), Select
        )
        return worded("lesson.tap_twice" if asks else "lesson.tap_stock")
    card, slot = move.card, rules.origin(position, move)
    takes_one_tap = isinstance(read_tap(rules, view_of(position), None, slot), Move)
    if move.to == TO_DISCARD and rules.discards == "lower of a suit":
        return worded("lesson.tap_lower", card=card, other=beaten_by(position, card))
    if position.is_gap(move.to) and not takes_one_tap:
        return worded("lesson.tap_then_gap", card=card)
    other = position.pile(rules.target(position, move))[-1:]
    if other and not takes_one_tap:
        return worded("lesson.tap_both", card=card, other=other[0])
    if other and move.to in CODES:
        return worded("lesson.tap_to_pair", card=card, other=other[0])
    if other and (move.to in rules.columns or rules.waste_takes):
        return worded("lesson.tap_to_build", card=card, other=other[0])
    return worded("lesson.tap", card=card)
