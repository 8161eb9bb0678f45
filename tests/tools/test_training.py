import pytest

from game.advice.general.model import model_of
from game.advice.general.planner import Planner
from game.advice.general.self_play import play_out, quick_depth
from game.advice.general.value import SIZE, Value
from game.rules import RULE_SETS
from game.work import completed
from tools import train


def cards_left(rules, value):
    model = model_of(rules, 1, "first gap")
    planner = Planner(model, value, quick_depth(model))
    return sum(completed(play_out(planner, rules.start(deal))) for deal in range(1, 151))


@pytest.mark.slow
def test_a_short_training_already_leaves_fewer_cards_on_deals_that_it_has_not_met(tmp_path):
    train.main(["tripeaks", "--games", "400", "--output", str(tmp_path / "weights.bin")])
    data, rules = (tmp_path / "weights.bin").read_bytes(), RULE_SETS["tripeaks"]
    assert len(data) == SIZE
    assert cards_left(rules, Value(data)) < 0.9 * cards_left(rules, None)


def test_too_few_games_are_refused(capsys):
    with pytest.raises(SystemExit):
        train.main(["golf", "--games", "0"])
    assert "--games must be from 40" in capsys.readouterr().err
