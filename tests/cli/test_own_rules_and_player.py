"""`--rule`, a position in place of a deal, and `--player`."""

import json
import os
import re
from urllib.parse import parse_qsl, urlsplit

import pytest

import upcard
from game.cli import main
from tests.cli.processes import SPAWN, finished
from tests.helpers import played

GREEDY = "from game.library.players import greedy_player as choose\n"


@pytest.fixture
def player(tmp_path):
    def write(source, name="mine.py"):
        (tmp_path / name).write_bytes(source if isinstance(source, bytes) else source.encode())
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("command", "key", "with_two_passes", "with_three"),
    [
        ("show", "status", "lost", "playing"),
        ("hint", "move", None, "d"),
        ("autoplay", "won", False, True),
        ("solve", "verdict", "unwinnable", "winnable"),
        ("review", "winnable_at_start", False, True),
    ],
)
def test_every_command_takes_house_rules_and_a_position(
    text, command, key, with_two_passes, with_three
):
    position = "KS / JS / 9S / 7S; foundations KC KD KH 2S; waste 3S 4S 6S 8S TS QS 5S; pass 2"
    for rule, expected in (([], with_two_passes), (["--rule", "passes=3"], with_three)):
        assert json.loads(text(command, "acme", *rule, position, "--json"))[key] == expected


def test_a_position_may_begin_with_a_gap(text):
    assert text("hint", "aces-up", "-/7H/KH/2C").startswith("7H-x")


def test_house_rules_reach_the_workers():
    arguments = "autoplay", "coyote", "1-4", "--rule=passes=3", "--rule", "turn=2", "--json"
    rows = [json.loads(row) for row in finished(*arguments, setup=SPAWN)[1].splitlines()]
    rules = upcard.rules("coyote", passes=3, turn=2)
    results = upcard.autoplay(upcard.hint_player, rules, range(1, 5))
    assert [row["line"].split() for row in rows] == [result.line for result in results]


@pytest.mark.parametrize("setup", ["", SPAWN], ids=["default", "spawn"])
def test_a_player_runs_in_workers_with_its_neighbours_and_prints_aside(text, player, setup):
    player(GREEDY, "neighbour.py")
    source = "import neighbour\ndef choose(view):\n print('hm')\n return neighbour.choose(view)\n"
    arguments = "autoplay", "aces-up", "1-6", "--json"
    status, out, err = finished(*arguments, "--player", player(source, "game.py"), setup=setup)
    assert (status, out) == (0, text(*arguments, "--greedy"))
    assert "hm" in err


def test_a_short_range_has_links_that_replay_both_players(text, player):
    output = text("autoplay", "aces-up", "53-54", "--player", player(GREEDY))
    games = re.findall(r"  (\S+): (Won|\d+).*?(http\S+)", output)
    assert [name for name, _, _ in games] == ["mine.py", "Hint"] * 2
    for _, score, link in games:
        query = dict(parse_qsl(urlsplit(link).query))
        history = played(query["game"], int(query["deal"]), query["moves"])
        assert history.status != "playing"
        assert history.cards_left == (0 if score == "Won" else int(score))
    assert "mine.py beside Hint" in output


def test_links_lead_to_the_site_given_and_are_left_out_where_they_would_mislead(text, player):
    own = "--player", player(GREEDY)
    site = "https://example.org/cards/"
    assert f"{site}?game=coyote&deal=1&" in text("autoplay", "coyote", 1, *own, "--site-url", site)
    assert "?game=coyote,passes=3&deal=1&" in text(
        "autoplay", "coyote", 1, *own, "--rule", "passes=3"
    )
    assert "http" not in text("autoplay", "aces-up", "1-21", *own)


@pytest.mark.parametrize(
    "source",
    [
        f"# é\r\n{GREEDY}".encode("utf-8-sig"),
        f"# coding: cp1252\n# é\n{GREEDY}".encode("cp1252"),
        f"{GREEDY}if __name__ == '__main__':\n raise SystemExit",
        f"{GREEDY}import dataclasses\n@dataclasses.dataclass\nclass Plan:\n move: 'str'",
    ],
)
def test_a_player_file_is_read_as_python_reads_it(text, player, source):
    arguments = "autoplay", "aces-up", 1, "--json"
    assert text(*arguments, "--player", player(source)) == text(*arguments, "--greedy")


def test_a_name_that_the_output_cannot_hold_stops_nothing(player):
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    status, out, _ = finished("autoplay", "aces-up", 1, "--player", player(GREEDY, "я.py"), env=env)
    assert status == 0
    assert r"\u044f.py" in out


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "mine.py has no function choose(view)"),
        ("def choose(view)\n", "SyntaxError: expected ':' (mine.py, line 1)"),
        ("\nimport no_such_thing", "No module named 'no_such_thing' (mine.py, line 2)"),
        (GREEDY.encode("utf-16"), "Save it as UTF-8"),
        ("def choose(view): pass", "At move 1 of deal 1, the player gave no legal move: None"),
        ("import random\ndef choose(view):\n random.choice([])", "sequence (mine.py, line 3)"),
    ],
)
def test_a_bad_player_file_is_one_line_and_status_2(capsys, player, source, cause):
    assert main(["autoplay", "aces-up", "1-3", "--player", str(player(source))]) == 2
    output = capsys.readouterr()
    assert output.out == ""
    assert cause in output.err
    assert output.err.count("\n") == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["autoplay", "acme", "1", "--player", "missing.py"], "missing.py cannot be read"),
        (["autoplay", "acme", "1", "--player", "mine.py", "--greedy"], "not allowed with"),
        (["show", "acme", "1", "--rule", "passes=three"], "not the text “three”"),
        (["hint", "aces-up", "1", "--rule", "passes=3"], "Aces Up has: only_aces_move"),
        (["solve", "acme", "7H / 8H"], "4 columns"),
    ],
)
def test_bad_arguments_name_their_cause(capsys, arguments, cause):
    assert main(arguments) == 2
    assert cause in capsys.readouterr().err
