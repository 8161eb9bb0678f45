"""Aces Up as the learner plays it: a choice is a way to end the turn."""

from game.advice.aces_up import features as features_module
from game.advice.aces_up import model
from game.advice.aces_up.features import ROWS, features
from game.advice.aces_up.model import Turn, after_discards, cards_left, digs
from game.advice.search import columns
from game.rules import Rules
from tools.training.compiler import Array, compilable, make_compilable, shuffled
from tools.training.fast_learner import TrainingGame

make_compilable(model, features_module)
MOST_ENDINGS = 200


@compilable
def _deal_four(turn: Turn, order: Array) -> Turn:
    (a, b, c, d), stock, deals = turn
    slot = 52 - 4 * deals
    for card in range(slot, slot + 4):
        stock ^= 1 << order[card]
    dealt = columns.arranged(a | 1 << slot, b | 2 << slot, c | 4 << slot, d | 8 << slot)
    return Turn(after_discards(dealt, order), stock, deals - 1)


@compilable
def _start(number: int) -> tuple[Turn, Array]:
    deck = shuffled(number)
    order = deck - deck % 13 + (deck + 12) % 13
    return _deal_four(Turn((0, 0, 0, 0), (1 << 52) - 1, 13), order), order


@compilable
def _on_table(turn: Turn, order: Array) -> int:
    return cards_left(turn.columns, order)


def game_of(rules: Rules) -> TrainingGame:
    only_aces = rules.spec.only_aces_move

    @compilable
    def endings(turn: Turn, order: Array) -> list[columns.Columns]:
        found, index = [turn.columns], 0
        while index < len(found) < MOST_ENDINGS:
            for _, after in digs(found[index], order, only_aces):
                if after not in found:
                    found.append(after)
            index += 1
        return found

    @compilable
    def choices(turn: Turn, order: Array) -> list[Turn]:
        return [Turn(end, turn.stock, turn.deals) for end in endings(turn, order) if turn.deals]

    @compilable
    def score(turn: Turn, order: Array) -> int:
        return min([cards_left(end, order) for end in endings(turn, order)])

    return TrainingGame(
        ROWS, _start, choices, _deal_four, features, _on_table, score, learns_forced=True
    )
