"""Players with one habit each. They follow Hint, except where a rule of thumb tempts them.

None of them looks at the coach's evidence, so they test its themes from outside.
"""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from game.advice.finish import safe_moves
from game.advice.hints import hint
from game.cards import ACE, CODES, rank, suit
from game.habits import Habit
from game.rules import Rules
from game.table import DRAW, Move, Position, View, face_down_in_columns, kind_of, view_of

_MOST_MOVES = 600
_OFF_THE_TABLE = ("waste", "discard")


class Option(NamedTuple):
    """A legal move, as a player sees it at a glance."""

    move: Move
    source: str
    """The kind of pile."""
    place: str
    """The same, or "gap"."""
    height: int = 0
    """Of the pile that it leaves."""
    scores: int = 0
    """Cards that go at once, with any safe moves."""
    turns_up: bool = False
    empties: bool = False
    in_suit: bool = False
    is_sideways: bool = False
    """It only leaves one card that it fits for another, or comes back from a foundation."""


Temptation = Callable[[Option, list[Option]], list[Option]]
"""From Hint's move and all the moves, those that the player would sooner make, in order."""


def _ace_first(hinted: Option, options: list[Option]) -> list[Option]:
    if hinted.place != "gap" or rank(hinted.move.card) == ACE:
        return []
    return [each for each in options if each.place == "gap" and rank(each.move.card) == ACE]


def _blind_digging(hinted: Option, options: list[Option]) -> list[Option]:
    """It lifts from the tallest column, or takes the first card of a rank, whatever lies there."""
    if hinted.place in _OFF_THE_TABLE:
        return [each for each in options if _is_same_play(each, hinted)]
    if hinted.source != "column" or hinted.place not in ("gap", "cell"):
        return []
    lifts = [each for each in options if (each.source, each.place) == ("column", hinted.place)]
    others = [each for each in lifts if rank(each.move.card) != ACE]
    return sorted(others, key=lambda each: -each.height)


def _first_gain(hinted: Option, options: list[Option]) -> list[Option]:
    """It is content with a move that gains anything at all."""
    gains = [each for each in options if (each.scores or each.turns_up) and each != hinted]
    gains = [each for each in gains if each.place == hinted.place and rank(each.move.card) != ACE]
    others = [each for each in gains if not _is_same_play(each, hinted)]
    return sorted(others, key=lambda each: each.scores)


def _is_same_play(one: Option, other: Option) -> bool:
    """Cards of one rank, where suits count for nothing."""
    is_removal = one.place == other.place and one.place in _OFF_THE_TABLE
    return is_removal and rank(one.move.card) == rank(other.move.card)


def _stock_too_soon(hinted: Option, options: list[Option]) -> list[Option]:
    """It sees only the moves that turn a card up, empty a column or shorten the reserve."""
    is_plain = hinted.turns_up or hinted.empties or hinted.source == "reserve"
    return [] if is_plain else [each for each in options if each.move == DRAW]


def _gap_too_soon(hinted: Option, options: list[Option]) -> list[Option]:
    """With the waste's card, if it can."""
    fills = [each for each in options if each.place == "gap" != hinted.place]
    return sorted(fills, key=lambda each: each.source != "waste")


def _cell_too_soon(hinted: Option, options: list[Option]) -> list[Option]:
    """It parks a card sooner than build with it."""
    is_a_build = hinted.source == "column" and hinted.place in ("column", "gap")
    return _parks(options) if is_a_build and not hinted.empties else []


def _up_too_soon(_hinted: Option, options: list[Option]) -> list[Option]:
    return [each for each in options if each.place == "foundation"]


def _needless_building(hinted: Option, options: list[Option]) -> list[Option]:
    """It makes every build that it sees, before it turns the stock or uses a cell."""
    return _builds(options) if hinted.place in ("stock", "cell") else []


def _mixed_suits(hinted: Option, options: list[Option]) -> list[Option]:
    """It builds on another suit, when it could build on the card's own."""
    is_plain = hinted.turns_up or hinted.empties or not hinted.in_suit
    return [] if is_plain else [each for each in _builds(options) if not each.in_suit]


def _missed_turn_up(hinted: Option, options: list[Option]) -> list[Option]:
    """It makes any other build before one that turns a card up."""
    return [each for each in _builds(options) if hinted.turns_up and not each.turns_up]


def _missed_gap(hinted: Option, options: list[Option]) -> list[Option]:
    """It does anything else sooner than empty a column."""
    is_a_join = hinted.empties and hinted.place == "column"
    return [each for each in _anything(options) if is_a_join and not each.empties]


def _reserve_left(hinted: Option, options: list[Option]) -> list[Option]:
    return [each for each in options if each.source == "waste" and hinted.source == "reserve"]


def _cells_left(hinted: Option, options: list[Option]) -> list[Option]:
    """It does anything else sooner than play from a cell."""
    return [each for each in _anything(options) if hinted.source == "cell" != each.source]


def _anything(options: list[Option]) -> list[Option]:
    rest = [each for each in options if each.place in ("gap", "stock")]
    return [*_builds(options), *_parks(options), *rest]


def _parks(options: list[Option]) -> list[Option]:
    return [each for each in options if (each.source, each.place) == ("column", "cell")]


def _builds(options: list[Option]) -> list[Option]:
    places = ("column", *_OFF_THE_TABLE)
    builds = [each for each in options if each.place in places and not each.is_sideways]
    return sorted(builds, key=lambda each: each.source != "waste")


TEMPTATIONS: dict[Habit, Temptation] = {
    "ace-first": _ace_first,
    "blind-digging": _blind_digging,
    "first-gain": _first_gain,
    "stock-too-soon": _stock_too_soon,
    "gap-too-soon": _gap_too_soon,
    "cell-too-soon": _cell_too_soon,
    "up-too-soon": _up_too_soon,
    "needless-building": _needless_building,
    "mixed-suits": _mixed_suits,
    "missed-turn-up": _missed_turn_up,
    "missed-gap": _missed_gap,
    "reserve-left": _reserve_left,
    "cells-left": _cells_left,
}


def game_with(
    habit: Habit,
    rules: Rules,
    deal: int,
    one_time_in: int = 1,
    adviser: Callable[[Rules, View], Move | None] = hint,
) -> Iterator[tuple[View, Move, bool]]:
    """Each move with the view before it, and whether it is not Hint's."""
    chance = Random(deal)
    position = rules.start(deal)
    met = {rules.search_key(position)}
    for _ in range(_MOST_MOVES):
        view = view_of(position)
        if (hinted := adviser(rules, view)) is None:
            return
        resists = rules.safe_move(view) or chance.randrange(one_time_in)
        tempting = [] if resists else tempting_moves(habit, rules, view, hinted)
        # Hint may take a move back, and the player is not so stubborn as to make it again.
        fresh = (move for move in tempting if _key(rules, position, move) not in met)
        move = next(fresh, hinted)
        yield view, move, move != hinted
        position = rules.apply(position, move)
        met.add(rules.search_key(position))


def _key(rules: Rules, position: Position, move: Move) -> object:
    return rules.search_key(rules.apply(position, move))


def tempting_moves(habit: Habit, rules: Rules, view: View, hinted: Move) -> list[Move]:
    moves = [move for move in rules.legal_moves(view) if not rules.is_lone(view, move)]
    options = [_option(rules, view, move) for move in moves]
    return [each.move for each in TEMPTATIONS[habit](_option(rules, view, hinted), options)]


def _option(rules: Rules, view: View, move: Move) -> Option:
    if move == DRAW:
        return Option(move, "stock", "stock")
    (source, depth), target = rules.origin(view, move), rules.target(view, move)
    under = view.pile(source)[:depth][-1:] if source in rules.columns else ()
    after = rules.apply(view, move)
    left = rules.cards_left(rules.after(after, safe_moves(rules, after)))
    place = "gap" if view.is_gap(target) else kind_of(target)
    return Option(
        move,
        kind_of(source),
        "discard" if move.to in CODES else place,
        len(view.pile(source)),
        rules.cards_left(view) - left,
        turns_up=face_down_in_columns(after) < face_down_in_columns(view),
        empties=rules.tableau.gap != "nothing" and after.columns.count(()) > view.columns.count(()),
        in_suit=any(suit(top) == suit(move.card) for top in view.pile(target)[-1:]),
        is_sideways=source in rules.foundations
        or any(rules.builds(view, move.card, card) for card in under),
    )
