"""What must hold for every combination of house rules, on seeded positions.

For a longer run, set UPCARD_ROUNDS to the number of seeds that each combination is to get.
"""

import os
import random
from collections import Counter, deque
from itertools import accumulate

import pytest

from game.advice.autoplay import follow
from game.advice.engines import LENDERS, weights_name
from game.advice.hints import best_move, hint
from game.advice.hints.greedy import greedy_move
from game.advice.solver import fewest_left, solve
from game.cards import DECK, UNSEEN
from game.rules.dead_ends import is_dead_end
from game.table import DRAW, Move, view_of
from game.work import completed
from tests.helpers import random_positions
from tests.house_rules.every_spec import ACME_FAMILY, EVERY_SPEC, seeded
from tests.solver.oracle import exhaustive_fewest, late_position, left_after, pass_of

pytestmark = pytest.mark.slow
ROUNDS = int(os.environ.get("UPCARD_ROUNDS", "1"))
MOST_POSITIONS = 250


def last_positions(rules, seed):
    """The end of the greedy player's game from a late position, where most are close to lost.

    It takes no card back, so it also stops where only taking one back would go on.
    """
    start = late_position(rules, seed, 24 + seed % 20)
    player = rules.with_house_rules({"take_back": False} if rules.family == "acme" else {})
    line, _ = completed(follow(greedy_move, player, start))
    return list(accumulate(line, rules.apply, initial=start))[-25:]


def hard_position(rules, seed):
    return random.Random(seed).choice(last_positions(rules, seed))


def test_the_view_gives_the_same_answers_and_every_illegal_move_has_a_reason():
    for rules, seed in seeded(EVERY_SPEC, ROUNDS):
        for position in list(random_positions(rules, seed, 100))[::9]:
            legal, view = rules.legal_moves(position), view_of(position)
            assert sorted(position.cards()) == list(DECK)
            assert (rules.legal_moves(view), rules.status(view)) == (legal, rules.status(position))
            assert legal or rules.status(position) != "playing"
        moves = [DRAW, *(Move(card, to) for card in DECK for to in (rules.columns[seed % 4], "f"))]
        for move in set(moves) - set(legal):
            assert rules.refusal(view, move) == rules.refusal(position, move) != ""


def test_safe_moves_are_safe():
    checked = 0
    for rules, seed in seeded(EVERY_SPEC, 2 * ROUNDS):
        position = late_position(rules, seed, 14 + seed % 10)
        if (safe := rules.safe_move(view_of(position))) is None:
            continue
        assert safe in rules.legal_moves(position)
        fewest = exhaustive_fewest(rules, position, MOST_POSITIONS)
        after = exhaustive_fewest(rules, rules.apply(position, safe), MOST_POSITIONS)
        if None not in (fewest, after):
            assert after == fewest, (rules, position)
            checked += 1
    assert checked > 150


def can_gain(rules, start):
    """The opposite of a dead end, as the rules of the game define it, by trying every move."""
    met, queue = {start}, deque([start])
    while queue:
        now = queue.popleft()
        if (
            len(now.reserve) < len(start.reserve)
            or len(now.stock + now.waste) < len(start.stock + start.waste)
            or rules.cards_left(now) < rules.cards_left(start)
        ):
            return True
        afters = [rules.apply(now, move) for move in rules.legal_moves(now)]
        new = {after._replace(pass_number=pass_of(rules, after)) for after in afters} - met
        met |= new
        queue += new
    return False


def test_dead_ends_are_dead_and_nothing_else_is():
    dead = Counter()
    for rules, seed in seeded(ACME_FAMILY, ROUNDS):
        for start in last_positions(rules, seed)[-3:]:
            if UNSEEN not in view_of(start).stock and not rules.is_won(start):
                assert is_dead_end(rules, start) != can_gain(rules, start), (rules, start)
                dead[is_dead_end(rules, start)] += 1
    assert min(dead[True], dead[False]) > 100


def test_verdicts_and_best_scores_agree_with_exhaustive_search():
    verdicts = Counter()
    for rules, seed in seeded(EVERY_SPEC, ROUNDS):
        position = hard_position(rules, seed)
        if (fewest := exhaustive_fewest(rules, position, MOST_POSITIONS)) is None:
            continue
        verdict = completed(solve(rules, position)).verdict
        assert verdict == ("unwinnable" if fewest else "winnable"), (rules, position)
        best = completed(fewest_left(rules, position))
        assert (best.left, best.proved) == (fewest, True), (rules, position)
        assert left_after(rules, position, best.line) == fewest
        verdicts[verdict] += 1
    assert min(verdicts["winnable"], verdicts["unwinnable"]) > 50


def test_following_hint_ends_by_legal_moves_and_nearly_always_with_the_game_over():
    early = 0
    for rules, seed in seeded(EVERY_SPEC, ROUNDS):
        now = rules.start(seed) if seed % 21 == 0 else last_positions(rules, seed)[-8:][0]
        met = set()
        while move := hint(rules, view_of(now)):
            assert move in rules.legal_moves(now)
            assert not rules.is_lone(now, move)
            assert now not in met
            met.add(now)
            now = rules.apply(now, move)
            now = now._replace(pass_number=pass_of(rules, now))
        early += rules.status(now) == "playing"
    # A known limit: Hint may stop where the only way on starts by taking cards back.
    assert early < 0.02 * ROUNDS * len(EVERY_SPEC)


def test_with_borrowed_weights_hint_wins_more_than_the_greedy_player():
    wins = Counter()
    borrowers = [rules for rules in EVERY_SPEC if weights_name(rules) in LENDERS.values()]
    for rules, seed in seeded(borrowers[::4], ROUNDS):
        for player in (greedy_move, best_move):
            wins[player] += completed(follow(player, rules, rules.start(seed)))[1] == 0
    assert wins[best_move] > wins[greedy_move] > 0
