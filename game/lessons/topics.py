"""A topic is one rule, as a learner meets it: which a game has, and which a move shows."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from game.cards import ACE, CODES, rank
from game.rules import Rules
from game.rules.legality import beaten_by
from game.table import DRAW, TO_DISCARD, TO_FOUNDATION, Move, Position, face_down_in_columns

Topic: TypeAlias = Literal[
    "score",
    "chain",
    "build",
    "alone",
    "cell",
    "reserve",
    "stock",
    "run",
    "uncover",
    "gap",
    "refill",
    "waste",
    "stock_top",
    "aces_high",
    "ace_to_gap",
    "corner",
    "whole_suit",
    "last_deal",
    "turn_over",
    "take_back",
]


def basics_of(rules: Rules) -> list[Topic]:
    """Those that every guided game of it must show, the most needed first."""
    table, columns = rules.table, rules.tableau
    takes_suits = bool(table.foundations and table.foundations.whole_suits)
    keeps_aces = rules.discards == "lower of a suit"
    has: dict[Topic, object] = {
        "score": not takes_suits,
        "chain": rules.waste_takes,
        "build": columns.build,
        "alone": table.discard and rules.discards == "pairs" and table.discard.total <= 13,
        "cell": rules.cells,
        "reserve": table.reserve,
        "stock": table.stock,
        "run": columns.move != "one card",
        "whole_suit": takes_suits,
        "gap": columns.gap != "nothing" and not columns.refill,
        "uncover": rules.covers or columns.face_up is not None,
        "refill": columns.refill,
        "waste": "waste" in rules.sources,
        "stock_top": "stock" in rules.sources,
        "aces_high": keeps_aces,
        "ace_to_gap": keeps_aces and columns.gap == "any card",
        "corner": rules.waste_takes == "neighbours, round the corner",
    }
    return [topic for topic, is_there in has.items() if is_there]


def topics_of(rules: Rules, position: Position, move: Move) -> list[Topic]:
    """In the order in which they are told."""
    after = rules.apply(position, move)
    shows = _of_a_draw(rules, position) if move == DRAW else _of_a_card(rules, position, move)
    shows["uncover"] = face_down_in_columns(after) < face_down_in_columns(position) or any(
        after.pile(place) and rules.is_covered(position, place) > rules.is_covered(after, place)
        for place in rules.covers
    )
    shows["chain"] = rules.waste_takes and move != DRAW and set(rules.legal_moves(after)) - {DRAW}
    shows["whole_suit"] = rules.cards_left(position) - rules.cards_left(after) >= 13
    return [topic for topic, is_shown in shows.items() if is_shown]


def _of_a_draw(rules: Rules, position: Position) -> dict[Topic, object]:
    return {
        "stock": position.stock,
        "last_deal": rules.deals_on_columns and len(position.stock) <= len(rules.columns),
        "turn_over": not position.stock,
    }


def _of_a_card(rules: Rules, position: Position, move: Move) -> dict[Topic, object]:
    (source, depth), target = rules.origin(position, move), rules.target(position, move)
    carried, onto = position.pile(source)[depth:], position.pile(target)[-1:]
    is_pair, to_gap = move.to in CODES, position.is_gap(move.to)
    piles = (source, target) if is_pair else (source,)
    goes_alone = move.to == TO_DISCARD and rules.discards == "pairs"
    higher = beaten_by(position, move.card) if rules.discards == "lower of a suit" else None
    # Where any cards move together, a run in order would not show that.
    is_in_order = all(map(rules.builds, [position] * len(carried), carried[1:], carried))
    return {
        "reserve": source == "reserve",
        "waste": "waste" in piles,
        "stock_top": "stock" in piles,
        "take_back": source in rules.foundations,
        "score": is_pair or (move.to in (TO_DISCARD, TO_FOUNDATION) and not goes_alone),
        "alone": goes_alone,
        "aces_high": move.to == TO_DISCARD and higher is not None and rank(higher) == ACE,
        "build": move.to in rules.columns and not to_gap,
        "corner": not (is_pair or target in rules.cells) and _is_round(move.card, onto),
        "cell": target in rules.cells,
        "gap": to_gap,
        "ace_to_gap": to_gap and rank(move.card) == ACE and "ace_to_gap" in basics_of(rules),
        "run": carried[1:] and not (is_in_order and rules.tableau.move == "any cards"),
        "refill": rules.tableau.refill and position.reserve and source.isdecimal() and not depth,
    }


def _is_round(card: int, onto: tuple[int, ...]) -> bool:
    return any({rank(card), rank(top)} == {ACE, 13} for top in onto)


def new_topics(
    rules: Rules, position: Position, moves: Iterable[Move], known: Iterable[Topic] = ()
) -> Iterator[list[Topic]]:
    """For each move in turn, those that no earlier one has shown."""
    met = set(known)
    for move in moves:
        new = [topic for topic in topics_of(rules, position, move) if topic not in met]
        yield new
        met.update(new)
        position = rules.apply(position, move)
