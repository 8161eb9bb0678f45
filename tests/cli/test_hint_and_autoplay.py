import json

import pytest

from game.cards import CODES, shuffled
from game.cli import main
from tests.helpers import FIRST_SIX, losing, played, winning


def output(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


def objects(capsys, *arguments):
    return [json.loads(line) for line in output(capsys, *arguments, "--json").splitlines()]


def test_hint(capsys):
    why = "Discard the Four of Diamonds: the Seven of Diamonds beats it, and it leaves a gap."
    [answer] = objects(capsys, "hint", "aces-up", "1")
    assert answer == {"move": "4D-x", "why": why, "chance": pytest.approx(0.04, abs=0.03)}
    assert output(capsys, "hint", "aces-up", "1") == f"4D-x  {why}\n"


def test_all_lists_the_best_hint_and_then_others(capsys):
    hints = objects(capsys, "hint", "acme", "5", "--all")
    assert len(hints) > 1
    assert hints[:1] == objects(capsys, "hint", "acme", "5")


def test_no_move_when_the_game_is_over(capsys):
    for (deal, line), word in ((winning("acme"), "won"), (losing("acme"), "lost")):
        [answer] = objects(capsys, "hint", "acme", str(deal), " ".join(line))
        assert answer["move"] is None
        assert word in answer["why"]


@pytest.mark.slow
@pytest.mark.parametrize("player", [[], ["--greedy"]])
@pytest.mark.parametrize("game", FIRST_SIX)
def test_autoplay_gives_lines_that_replay_to_its_result(capsys, game, player):
    results = objects(capsys, "autoplay", game, "1-3", *player)
    assert [result["deal"] for result in results] == [1, 2, 3]
    for result in results:
        history = played(game, result["deal"], result["line"])
        assert history.status == ("won" if result["won"] else "lost")
        assert history.cards_left == result["left"]


def test_autoplay_does_nothing_but_follow_hint(capsys):
    line = objects(capsys, "autoplay", "acme", "2")[0]["line"].split()
    for done in range(0, len(line), 4):
        [answer] = objects(capsys, "hint", "acme", "2", " ".join(line[:done]))
        assert answer["move"] == line[done]


def test_a_real_pack_is_played_as_its_number_is(capsys):
    pack = " ".join(CODES[card] for card in shuffled(5))
    assert output(capsys, "autoplay", "coyote", pack) == output(capsys, "autoplay", "coyote", "5")


def test_the_summary_counts_the_wins(capsys):
    wins = sum(result["won"] for result in objects(capsys, "autoplay", "coyote", "1-10"))
    summary = output(capsys, "autoplay", "coyote", "1-10")
    assert f"Hint won {wins} of 10" in summary
    assert "95% interval" in summary


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hint", "spider", "1"], "no game “spider”"),
        (["hint", "aces-up", "1", "d"], "before dealing"),
        (["autoplay", "acme", "9-3"], "runs backward"),
        (["autoplay", "acme"], "DEALS"),
    ],
)
def test_bad_input_is_one_line_and_status_2(capsys, arguments, cause):
    assert main(arguments) == 2
    written = capsys.readouterr()
    assert written.out == ""
    assert cause in written.err
    assert written.err.count("\n") == 1


@pytest.mark.parametrize(("game", "deal"), [("aces-up", "1"), ("coyote", "3")])
def test_review_says_how_far_hint_gets(capsys, game, deal):
    left = objects(capsys, "autoplay", game, deal)[0]["left"]
    assert objects(capsys, "review", game, deal, "")[0]["hint_left"] == left
    score = f"leaves {left} cards" if left else "wins"
    assert f"{score} on this deal" in output(capsys, "review", game, deal, "")
