import os
import random
import subprocess
import sys

import pytest

from game.advice.alternating import player as canfield_player
from game.advice.hints import hint
from game.rules import RULE_SETS
from game.table import view_of
from tests.helpers import DATA, FIRST_SIX
from tests.hints.samples import hints_at, moments
from tools.coaching.mistakes import reordered

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", FIRST_SIX)
def test_reordering_the_unseen_cards_changes_no_hint_and_no_reason(game):
    chance, changed = random.Random(1), 0
    # Out of order, so that nothing left over from the previous hint could help.
    for current, _ in chance.sample(moments(game), 100):
        hints, other = hints_at(RULE_SETS[game], current), reordered(current, chance)
        changed += other != current
        canfield_player.recent_lines.clear()
        assert hints_at(RULE_SETS[game], other) == hints
    assert changed > 40


@pytest.mark.parametrize("game", FIRST_SIX)
def test_hint_is_the_first_of_the_ranked_hints(game):
    for current, _ in moments(game)[::40]:
        hints = hints_at(RULE_SETS[game], current)
        assert hint(RULE_SETS[game], view_of(current)) == (hints[0].move if hints else None)


def test_hints_do_not_depend_on_how_the_interpreter_hashes():
    program = "from game.cli import main\n" + "".join(
        f"main(['autoplay', '{game}', '7'])\n" for game in FIRST_SIX
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=DATA.parents[1],
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in ("1", "2")
    }
    assert len(outputs) == 1
