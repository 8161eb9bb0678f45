"""The pictures that a newcomer steps through while Python arrives, taken from the guided games."""

from functools import cache
from typing import Any

from game.cards import CODES, UNSEEN, rank
from game.lessons import PLANS
from game.lessons.topics import Topic, basics_of, topics_of
from game.lessons.wording import explanation
from game.notation import format_move, parse_moves
from game.records.games.history import History
from game.rules import RULE_SETS, Rules
from game.rules.legality import beaten_by
from game.table import DRAW, TO_DISCARD, Move, Pile, Position, view_of
from game.ui.learn.instructions import how_to
from game.ui.table.picture import Picture, picture_of

_STEPS = 4
_COLUMNS = 4
"""More would be too small to read on a phone."""
_THREE_LINES = 115
"""Letters, on a phone. What to tap is left out where it would take a fourth."""


def described_steps() -> dict[str, Any]:
    """For static/js/board/steps.js: each rule set's text, piles and marks, by step."""
    return {game: _steps_of(rules) for game, rules in RULE_SETS.items() if game in PLANS}


@cache  # They are the same in every language.
def _moments_of(rules: Rules) -> list[tuple[Topic, Position, Move]]:
    plan = PLANS[rules.id]
    history = History(rules, rules.start(plan.deal), [parse_moves(plan.line)])
    played = zip(history.positions, history.moves, strict=False)
    showing = [(topic, *each) for each in played for topic in topics_of(rules, *each)]
    return [
        min((each for each in showing if each[0] == topic), key=lambda it: _clutter(rules, *it))
        for topic in basics_of(rules)[:_STEPS]
    ]


def _steps_of(rules: Rules) -> list[dict[str, Any]]:
    steps = []
    for topic, position, move in _moments_of(rules):
        piles = _picture(rules, topic, position, move).items()
        rule = explanation(rules, position, topic)
        whole = f"{rule} {how_to(rules, position, move)}"
        steps.append(
            {
                "text": whole if len(whole) <= _THREE_LINES else rule,
                "piles": {name: " ".join(map(_code, pile)) for name, pile in piles},
                "mark": _mark(rules, position, move),
                "base": CODES[position.base - 1][0],
            }
        )
    return steps


def _clutter(rules: Rules, topic: Topic, position: Position, move: Move) -> tuple[int, ...]:
    """The plainest picture shows one rule, and no court card, which has to be downloaded."""
    if rules.covers:  # These are known by their outline, which is whole at the start.
        return (-rules.cards_left(position),)
    picture = _picture(rules, topic, position, move)
    cards = [card for pile in picture.values() for card in pile if card != UNSEEN]
    others = set(topics_of(rules, position, move)) - {topic, "score", "build"}
    gaps = sum(not picture[name] for name in rules.columns if name in picture)
    courts = sum(rank(card) > 10 for card in cards)
    return len(others), gaps, courts, len(cards), -rules.cards_left(position)


def _picture(rules: Rules, topic: Topic, position: Position, move: Move) -> Picture:
    """The piles that the move concerns, and a few columns beside them for company."""
    whole = picture_of(rules, view_of(position))
    if move == DRAW:
        source, depth, target = "stock", 0, "waste"
    else:
        (source, depth), target = rules.origin(position, move), rules.target(position, move)
    names = [source, target]
    homes = rules.foundations[:: len(rules.foundations) // 4 or 1]
    for group in (rules.cells, homes, ("stock", "waste")):
        names += group if source in group or target in group else ()
    own = [name for name in rules.columns if name in names]
    others = [name for name in rules.columns if name not in names]
    names += others if rules.covers else others[: _COLUMNS - len(own)]

    def kept(name: str, pile: Pile) -> Pile:
        if name == source and name in rules.columns:
            return pile[max(0, depth - (topic in ("gap", "cell", "uncover"))) :]
        if name == target and "whole_suit" in topics_of(rules, position, move):
            return pile[len(whole[source]) - depth - 13 :]
        if name in ("stock", "reserve"):
            return pile
        return pile[-rules.waste_shown :] if name == "waste" else pile[-1:]

    return {name: kept(name, whole[name]) for name in whole if name in names and name != "discard"}


def _mark(rules: Rules, position: Position, move: Move) -> str:
    if move == DRAW:
        return "stock"
    if move.to in CODES:
        return f"{CODES[move.card]} {move.to}"
    if move.to == TO_DISCARD and rules.discards:
        higher = beaten_by(position, move.card) if rules.discards != "pairs" else None
        return " ".join(CODES[card] for card in (move.card, higher) if card is not None)
    return format_move(move)


def _code(card: int) -> str:
    return "??" if card == UNSEEN else CODES[card]
