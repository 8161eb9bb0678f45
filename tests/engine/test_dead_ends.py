"""Dead ends and safe moves of the later rule sets, against trying every move."""

from collections import Counter, deque

import pytest

from game.rules import RULE_SETS
from game.table import DRAW, unseen_count, view_of
from tests.helpers import MORE_CASES, MORE_WINS, played, position

pytestmark = pytest.mark.slow
MOST_POSITIONS = 400


def way_to_gain(rules, start, most=MOST_POSITIONS):
    """Moves that turn up a card or lower the score; [] if there are none, None if it is unclear."""

    def standing(now):
        return rules.cards_left(now), unseen_count(view_of(now))

    left, unseen = standing(start)
    met, waiting = {start}, deque([(start, [])])
    while waiting and len(met) < most:
        now, line = waiting.popleft()
        for move in rules.legal_moves(now):
            after = rules.apply(now, move)
            if standing(after)[0] < left or standing(after)[1] < unseen:
                return [*line, move]
            after = after if rules.passes else after._replace(pass_number=2)
            if after not in met:
                met.add(after)
                waiting.append((after, [*line, move]))
    return None if waiting else []


@pytest.mark.parametrize("game", MORE_CASES)
def test_a_game_is_lost_only_with_nothing_to_gain_and_is_nearly_always_told_so(game):
    rules, ends = RULE_SETS[game], Counter()
    for deal in range(1, 200):
        if deal > 8 and ends.total() >= 4:
            break
        now = rules.start(deal)
        while line := way_to_gain(rules, now):
            for move in line:
                assert rules.status(now) == "playing", (deal, now)
                now = rules.apply(now, move)
        if line is None and rules.status(now) == "lost":
            line = way_to_gain(rules, now, most=20_000)
            assert not line, (deal, now)
        if line == [] and not rules.is_won(now):
            ends[rules.status(now)] += 1
    assert ends["lost"] >= max(3, 3 * ends["playing"]), ends


def test_shuffling_that_has_too_many_orders_to_try_is_still_seen_to_be_in_vain():
    pairs = ["?? 4H 3S", "?? 4D", "?? 7H 6S", "?? 7D", "?? TH 9S", "?? TD", "?? KC"]
    start = position("klondike", " / ".join(pairs) + "; stock 8C QS; pass 2; foundations 2C 2S")
    rules = RULE_SETS["klondike"]
    assert DRAW in rules.legal_moves(start)
    assert rules.status(start) == "playing", "the Three of Spades can go up"
    stuck = position("klondike", " / ".join(pairs) + "; stock 8C QS; pass 2")
    assert (rules.status(stuck), way_to_gain(rules, stuck)) == ("lost", [])


def can_win(rules, start):
    met, frontier = {rules.search_key(start)}, [start]
    while frontier:
        frontier.sort(key=rules.cards_left)
        now = frontier.pop(0)
        if rules.is_won(now):
            return True
        for after in (rules.apply(now, move) for move in rules.legal_moves(now)):
            if rules.search_key(after) not in met:
                met.add(rules.search_key(after))
                frontier.append(after)
    return False


@pytest.mark.parametrize("game", [game for game in MORE_WINS if RULE_SETS[game].foundations])
def test_a_safe_move_keeps_the_win(game):
    history = played(game, **MORE_WINS[game])
    rules, checked = history.rules, 0
    for now in history.positions[-30:]:
        if safe := rules.safe_move(view_of(now)):
            assert can_win(rules, rules.apply(now, safe))
            checked += 1
    assert (checked > 10) != rules.table.foundations.whole_suits


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("klondike", "3H / KS / - / - / - / - / -; foundations 2H; waste 2S"),
        ("yukon", "2H / ?? AS 9C / - / - / - / - / -; foundations AH"),
        ("forty-thieves", "2H / 5S 2H" + " / -" * 8 + "; foundations AH"),
    ],
)
def test_a_card_that_may_yet_be_wanted_is_not_safe(game, text):
    rules, start = RULE_SETS[game], position(game, text)
    assert any(move.to == "f" for move in rules.legal_moves(start))
    assert rules.safe_move(view_of(start)) is None
