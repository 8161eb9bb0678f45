"""Does the advised move do better than a "mistake", when Hint plays both out?"""

import random
from collections.abc import Iterator
from functools import cache, partial
from itertools import count, islice
from typing import NamedTuple

from game.advice.coach import Choice, grade_game
from game.advice.hints import hint
from game.notation import format_move
from game.rules import Rules
from game.table import Move, Position, view_of
from game.work import completed
from tools.coaching.players import careless_game, greedy_game

ORDERS = {"aces-up": 200, "acme": 50}


class Tally(NamedTuple):
    wins: int
    cards: int


def report(rules: Rules, first: int, wanted: int) -> None:
    by_cards = by_wins = 0
    for deal, position, choice in islice(_mistakes(rules, first), wanted):
        best, played = played_out(rules, position, choice, ORDERS[rules.family])
        by_cards += best.cards < played.cards
        by_wins += (best.wins, -best.cards) > (played.wins, -played.cards)
        print(
            f"Deal {deal}, move {choice.at}, cost {choice.judgement.cost}: "
            f"{format_move(choice.best)} {best}, "
            f"{format_move(choice.played)} {played}",
            flush=True,
        )
    print(f"Of {wanted} mistakes, the advised move left fewer cards in {by_cards}.")
    print(f"It won more often, or as often with fewer cards left, in {by_wins}.")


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
    remembered_hint = cache(partial(hint, rules))

    def left_after(position: Position, move: Move | None) -> int:
        while move:
            position = rules.apply(position, move)
            move = remembered_hint(view_of(position))
        return rules.cards_left(position)

    chance = random.Random(choice.at)
    others = [reordered(position, chance) for _ in range(orders)]
    scores = [[left_after(each, move) for each in others] for move in (choice.best, choice.played)]
    return [Tally(lefts.count(0), sum(lefts)) for lefts in scores]


def reordered(position: Position, chance: random.Random) -> Position:
    """With the unseen cards shuffled."""
    stock = position.stock if position.pass_number == 1 else ()
    unseen = [*stock, *position.reserve[:-1]]
    chance.shuffle(unseen)
    piles = {"stock": tuple(unseen[: len(stock)]) or position.stock}
    if position.reserve:
        piles["reserve"] = (*unseen[len(stock) :], position.reserve[-1])
    return position.with_piles(**piles)
