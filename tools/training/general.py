"""Any game's value, learned by TD(λ) from the quick player's games. It needs only Python."""

from collections import deque
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import NamedTuple

from game.advice.general.model import model_of
from game.advice.general.planner import Plan, Planner, depth_for
from game.advice.general.self_play import Choose, play_out, quick_depth
from game.advice.general.value import Value
from game.advice.search.outlook import CARD, SCALE, SURE, Outlook
from game.rules import Rules
from game.work import completed
from tools.training.fitting import logistic_fit
from tools.training.general_learner import Learner, Lesson

FIRST_DEAL = 2**30
"""Lower deals are kept for measuring."""
_ROUNDS = 10
_GAMES_BETWEEN_UPDATES = 50
_RATE = 0.002
"""At first. It falls evenly towards zero."""
_TRACE = 0.65
"""0 learns from the next estimate, and 1 from the result."""
_EXPLORATION = 0.03
_REPEATS = 4
"""How often a choice is learned from, on average."""
_MOST_LESSONS = 100_000
_SHARE_FOR_CALIBRATION = 12


class _Choice(NamedTuple):
    features: list[int]
    cards: int
    hope: Outlook | None
    """That of the best plan, whichever was taken."""
    explores: bool


def train(rules: Rules, games: int) -> bytes:
    """The contents of a weights file."""
    random, deals = Random(1), count(FIRST_DEAL)
    learner, value, wins = Learner(random), None, 0
    lessons: deque[Lesson] = deque(maxlen=_MOST_LESSONS)
    for done in range(1, games + 1):
        choices, left = _quick_game(rules, value, next(deals), random)
        lessons += _lessons_of(choices, left)
        for choice in choices:
            learner.note_use(choice.features)
        recent = max(len(lessons) // 3, min(len(lessons), 3000))
        for _ in range(_REPEATS * len(choices)):
            learner.learn(lessons[-1 - random.randrange(recent)], _RATE * (1.02 - done / games))
        if done % _GAMES_BETWEEN_UPDATES == 0:
            value = Value(learner.packed())
        wins += left == 0
        if done % (size := max(1, games // _ROUNDS)) == 0:
            print(f"{done:,} of {games:,} games: won {wins / size:.1%} while exploring", flush=True)
            wins = 0
    trials = islice(deals, max(1, games // _SHARE_FOR_CALIBRATION))
    return learner.packed(*_calibration(rules, Value(learner.packed()), trials))


def _quick_game(
    rules: Rules, value: Value | None, deal: int, random: Random
) -> tuple[list[_Choice], int]:
    start, choices = rules.start(deal), []
    model = model_of(rules, start.base, "first gap")
    planner = Planner(model, value, quick_depth(model))

    def choose(plans: list[Plan], unseen: bytes) -> list[Plan]:
        explores = len(plans) > 1 and random.random() < _EXPLORATION
        taken = [random.choice(plans[1:])] if explores else plans
        choices.append(
            _Choice(*planner.inputs(taken[0].ending, unseen), plans[0].outlook, explores)
        )
        return taken

    return choices, completed(play_out(planner, start, choose))


def _lessons_of(choices: list[_Choice], cards_left: int) -> Iterator[Lesson]:
    chance, left = float(cards_left == 0), float(cards_left)
    for features, cards, hope, explores in reversed(choices):
        yield Lesson(features, cards, chance, left)
        if hope:
            # What followed a random choice says nothing about the choices before it.
            trust = 0 if explores else _TRACE
            chance = trust * chance + (1 - trust) * hope.chance / SURE
            left = trust * left + (1 - trust) * hope.left / CARD


def _calibration(rules: Rules, value: Value, deals: Iterator[int]) -> list[float]:
    """With its whole search and no exploring, Hint wins more often than the network has learned."""
    samples = []
    for deal in deals:
        start = rules.start(deal)
        model = model_of(rules, start.base, "first gap")
        planner, odds = Planner(model, value, depth_for(model)), list[int]()
        won = completed(play_out(planner, start, _noting(planner, value, odds))) == 0
        samples += [([1.0, each / SCALE], won) for each in odds[deal % 3 :: 3]]
    return logistic_fit(samples, plain=[0.0, 1.0])


def _noting(planner: Planner, value: Value, odds: list[int]) -> Choose:
    def choose(plans: list[Plan], unseen: bytes) -> list[Plan]:
        odds.append(value.rating(*planner.inputs(plans[0].ending, unseen)).log_odds)
        return plans

    return choose
