"""The tasks that a position of a real game suggests. They follow from the game's piles alone."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from game.advice.general.nearby import Stop, stops_before
from game.advice.goals import NEARBY, routine_moves
from game.cards import Card
from game.rules import Rules
from game.rules.goals import COUNTS, WIN, Goal, Measure
from game.rules.positions import format_position, parse_position
from game.table import Position, laid_open, view_of
from tools.puzzles.players import Task

CHOICES = range(2, 8)
"""How many a solution may have."""
_KEPT = {"stock": 3, "waste": 3, "reserve": 4}
_KEPT_OF_A_FREE_STOCK = 5
_MOST_DEALT = 4
"""A deal of more cards is too much to plan for."""
_AMOUNTS: dict[Measure, range] = {
    "left": range(4, 11),
    "columns": range(1, 3),
    "face-down": range(1, 5),
    "cells": range(2, 5),
    "reserve": range(2, 5),
}
_FIRST_LOOK = 100
"""States. A goal that is further off is more than one idea."""


def trimmed(rules: Rules, position: Position, chance: Random) -> Position:
    """On its last pass, with only a few cards of the stock, the waste and the reserve."""
    piles = {name: position.pile(name)[-most:] for name, most in _KEPT.items()}
    if rules.deals_on_columns:
        has_a_deal = len(rules.columns) <= _MOST_DEALT and chance.randrange(2)
        piles["stock"] = position.stock[-len(rules.columns) :] if has_a_deal else ()
    elif rules.passes is None and rules.turn == 1:  # Any card can be had, so any may be kept.
        wanted = [card for card in position.stock + position.waste if _bears(rules, position, card)]
        chance.shuffle(wanted)
        piles |= {"stock": tuple(wanted[:_KEPT_OF_A_FREE_STOCK]), "waste": ()}
    short = position.with_piles(**{name: piles[name] for name in piles if name in rules.piles})
    return laid_open(short._replace(pass_number=(rules.passes or 2) if rules.table.waste else 1))


def _bears(rules: Rules, position: Position, card: Card) -> bool:
    """It has a place, or is a place for some card."""
    guests = map(position.card_at, rules.movers(position))
    has_place = rules.home_for(position, card) or rules.columns_for(position, card)
    return bool(has_place) or any(rules.builds(position, guest, card) for guest in guests)


def as_read(rules: Rules, position: Position) -> Position:
    """As it comes back from a file, where the cards that were put aside count as gone."""
    return laid_open(parse_position(rules, format_position(rules, position)))


def tasks_from(rules: Rules, position: Position, chance: Random) -> Iterator[Task]:
    """Each can be done with the cards that show, and asks for the most that a few moves can do."""
    if any(routine_moves(rules, position, WIN)):
        return
    start = trimmed(rules, position, chance)
    measures = [each for each in _AMOUNTS if _suits(rules, start, each)]
    if not measures or any(routine_moves(rules, start, WIN)):
        return
    # Where cards are face down, turning them up is what the game is about.
    measure = chance.choice(measures + 2 * [each for each in measures if each == "face-down"])
    best = _nearest_to_none(rules, start, measure)
    amount = next(stops_before(rules, start, Goal(measure, 0))).to_go - best.to_go
    if amount in _AMOUNTS[measure] and best.choices in CHOICES:
        start = as_read(rules, start)
        yield Task(rules, start, Goal.of_fewer(rules, start, measure, amount))


def _suits(rules: Rules, start: Position, measure: Measure) -> bool:
    """An empty column is a goal only where any card can use it, and there is none yet."""
    if measure == "columns":
        return rules.tableau.gap == "any card" and (all(start.columns) or bool(rules.discards))
    if measure == "left":
        return rules.tableau.move != "runs in suit"
    return not rules.covers and COUNTS[measure](rules, start) >= _AMOUNTS[measure][0]


def _nearest_to_none(rules: Rules, start: Position, measure: Measure) -> Stop:
    stops = islice(stops_before(rules, view_of(start), Goal(measure, 0)), _FIRST_LOOK)
    return min((stop for stop in stops if stop.choices <= CHOICES[-1]), key=lambda it: it.to_go)


def is_small(task: Task) -> bool:
    """So that the page can judge any move at once, and for certain."""
    return next(islice(stops_before(*task, lone_moves=True), NEARBY, None), None) is None
