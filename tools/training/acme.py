"""The Acme family as the learner plays it: a choice is one step."""

from collections.abc import Callable

import numpy as np

from game.advice.acme import layout
from game.advice.acme.layout import NO_SLOT, Context, Layout, cards_home
from game.advice.alternating import features as alternating_features
from game.advice.alternating import model as alternating_model
from game.advice.in_suit import features as in_suit_features
from game.advice.in_suit import model as in_suit_model
from game.advice.search.columns import arranged
from game.cards import UNSEEN
from game.rules import Rules
from tools.training.compiler import compilable, make_compilable, shuffled
from tools.training.fast_learner import TrainingGame

make_compilable(layout, in_suit_model, in_suit_features, alternating_model, alternating_features)
RESERVE = 39
"""The hidden reserve is kept in `Context.order` from this index on, past the talon's slots."""


@compilable
def _cards_left(now: Layout, context: Context) -> int:
    return 52 - cards_home(now)


RESERVE_SIZE = 13


def game_of(rules: Rules) -> TrainingGame:
    aces_start, in_suit, runs_move, refills = rules.spec[:4]
    model = in_suit_model if in_suit else alternating_model
    inputs = in_suit_features if in_suit else alternating_features
    settled: Callable[[Layout, Context], Layout] = model.settled
    steps, rows, features = model.steps, inputs.ROWS, inputs.features

    @compilable
    def reveal(choice: Layout, context: Context) -> Layout:
        while True:
            columns, wanted, talon, cursor, seen, second_pass, reserve, _ = choice
            top = context.order[RESERVE + reserve - 1] if reserve else UNSEEN
            seen = max(seen, cursor)
            shown = Layout(columns, wanted, talon, cursor, seen, second_pass, reserve, top)
            choice = settled(shown, context)
            if choice.reserve == reserve:
                return choice

    @compilable
    def start(number: int) -> tuple[Layout, Context]:
        deck = shuffled(number)
        base = 0 if aces_start else deck[RESERVE_SIZE] % 13
        cards = (deck % 13 - base) % 13 * 4 + deck // 13
        wanted = 0xF0 if aces_start else 0xF + (15 << cards[RESERVE_SIZE])
        cards = cards[cards >= 4] if aces_start else cards[cards != cards[RESERVE_SIZE]]
        a, b, c, d = cards[RESERVE_SIZE : RESERVE_SIZE + 4]
        stock = cards[RESERVE_SIZE + 4 :]
        order, slots = np.zeros(52, np.int64), np.full(52, NO_SLOT)
        order[: len(stock)], order[RESERVE:] = stock, cards[:RESERVE_SIZE]
        slots[stock] = np.arange(len(stock))
        context = Context(order, slots, refills, runs_move)
        # In Canfield, Hint looks through the whole stock before it chooses anything.
        seen = 0 if in_suit else len(stock)
        columns, talon = arranged(1 << a, 1 << b, 1 << c, 1 << d), (1 << len(stock)) - 1
        return reveal(
            Layout(columns, wanted, talon, 0, seen, False, RESERVE_SIZE, UNSEEN), context
        ), context

    @compilable
    def choices(now: Layout, context: Context) -> list[Layout]:
        return [step[2] for step in steps(now, context)]

    return TrainingGame(
        rows, start, choices, reveal, features, _cards_left, _cards_left, learns_forced=False
    )
