import gzip
import random
from pathlib import Path

import pytest

from game.advice.hints import provide_weights, weights
from game.advice.search.network import PRIOR, STEPS_IN_A_CARD, UNITS, ZERO, Network
from game.advice.search.outlook import CARD, SCALE, chance_of
from game.rules import RULE_SETS
from tests.hints.samples import moments, moves_at


def contents(game):
    return Path(weights.path_of(game)).read_bytes()


def test_every_rule_set_has_weights_and_they_are_small_enough():
    sizes = [len(gzip.compress(contents(game))) for game in RULE_SETS]
    assert max(sizes) <= 200_000
    assert sum(sizes) <= 560_000, "the single file carries all of them"


@pytest.mark.slow
def test_provided_weights_are_used_instead_of_the_file(monkeypatch):
    data, samples = contents("aces-up"), moments("aces-up")[:300]
    monkeypatch.setattr(weights, "_networks", {})
    monkeypatch.setattr(weights, "path_of", lambda name: "no such file")
    provide_weights("aces-up", data)
    for current, moves in samples:
        assert moves_at(RULE_SETS["aces-up"], current) == moves
    assert weights.network_named("aces-up"), "no row was ever needed"


@pytest.mark.parametrize("game", ["acme", "golf"])
def test_a_broken_download_is_refused(game):
    with pytest.raises(ValueError, match="9 bytes instead of"):
        provide_weights(game, b"Not found")


def test_long_integers_compute_what_a_plain_network_does():
    chance = random.Random(1)
    data = chance.randbytes(51 * UNITS)
    for count in (1, 3, 20, 160):
        rows = chance.choices(range(50), k=count)
        units = [max(0, sum(data[r * UNITS + u] - ZERO for r in rows)) for u in range(UNITS)]
        log_odds = PRIOR + sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :])
        cards = sum(size * (byte - ZERO) for size, byte in zip(units, data[-UNITS:], strict=True))
        chance_to_win, left, _ = Network(data).outlook(rows, cards=5000)
        assert chance_to_win == chance_of(log_odds)
        assert left / CARD == pytest.approx(5000 + cards / SCALE / STEPS_IN_A_CARD, abs=0.011)
