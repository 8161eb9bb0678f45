"""Does the advised move do better than a "mistake", when Hint plays both out?"""

import random
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count, islice
from typing import NamedTuple

from game.advice.coach import Choice, grade_game
from game.advice.engines import TRAINED, weights_name
from game.advice.general.model import model_of
from game.advice.general.planner import Planner
from game.advice.general.self_play import play_out, quick_depth
from game.advice.hints import hint
from game.advice.hints.weights import value_named
from game.advice.search.guesses import filled_in
from game.cards import UNSEEN
from game.notation import format_move
from game.rules import Rules
from game.table import Position, view_of
from game.work import completed
from tools.coaching.players import careless_game, greedy_game

ORDERS = {"aces-up": 200, "acme": 50}
"""By family."""
USUAL_ORDERS = 40


class Tally(NamedTuple):
    wins: int
    cards: int
    moves: int
    """Counted only where every card is seen."""


def report(rules: Rules, first: int, wanted: int) -> None:
    by_cards = by_wins = 0
    orders = 1 if rules.is_open else ORDERS.get(rules.family, USUAL_ORDERS)
    for deal, position, choice in islice(_mistakes(rules, first), wanted):
        best, played = played_out(rules, position, choice, orders)
        by_cards += best.cards < played.cards
        by_wins += (played.wins, best.cards, best.moves) < (best.wins, played.cards, played.moves)
        print(
            f"Deal {deal}, move {choice.at}, cost {choice.judgement.cost}: "
            f"{format_move(choice.best)} {best}, "
            f"{format_move(choice.played)} {played}",
            flush=True,
        )
    print(f"Of {wanted} mistakes, the advised move left fewer cards in {by_cards}.")
    print(f"It won more often, or as often with fewer cards left or moves made, in {by_wins}.")


def _mistakes(rules: Rules, first: int) -> Iterator[tuple[int, Position, Choice]]:
    """One, picked at random, from each game that has any. The two players take turns."""
    for deal in count(first):
        start = rules.start(deal)
        line = (greedy_game if deal % 2 else careless_game)(rules, deal)
        choices = completed(grade_game(rules, start, line)).choices
        if found := [choice for choice in choices if choice.grade == "mistake"]:
            choice = random.Random(deal).choice(found)
            yield deal, rules.after(start, line[: choice.at - 1]), choice


def played_out(rules: Rules, position: Position, choice: Choice, orders: int) -> list[Tally]:
    """For the advised move and the one played, on the same orders of the unseen cards."""
    chance = random.Random(choice.at)
    others = [reordered(position, chance) for _ in range(orders)]
    finish = _by_hint(rules) if rules.id in TRAINED or rules.is_open else _by_whole_plans(rules)
    tallies = []
    for move in (choice.best, choice.played):
        lefts, moves = zip(*(finish(rules.apply(each, move)) for each in others), strict=True)
        tallies.append(Tally(lefts.count(0), sum(lefts), sum(moves) * rules.is_open))
    return tallies


def _by_hint(rules: Rules) -> Callable[[Position], tuple[int, int]]:
    remembered_hint = cache(partial(hint, rules))

    def finish(position: Position) -> tuple[int, int]:
        moves = 0
        while move := remembered_hint(view_of(position)):
            position, moves = rules.apply(position, move), moves + 1
        return rules.cards_left(position), moves

    return finish


def _by_whole_plans(rules: Rules) -> Callable[[Position], tuple[int, int]]:
    """The player that training uses, which is several times quicker than Hint."""
    value = value_named(weights_name(rules))

    def finish(position: Position) -> tuple[int, int]:
        model = model_of(rules, position.base, "first gap")
        return completed(play_out(Planner(model, value, quick_depth(model)), position)), 0

    return finish


def reordered(position: Position, chance: random.Random) -> Position:
    """With the unseen cards shuffled."""
    view = view_of(position)
    pairs = zip(position.cards(), view.cards(), strict=True)
    unseen = [card for card, seen in pairs if seen == UNSEEN]
    chance.shuffle(unseen)
    return filled_in(view, unseen)
