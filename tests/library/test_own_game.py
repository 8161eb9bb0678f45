"""docs/own-game.md, played out; and what a file that is not a game is told."""

import doctest
import json
import random
import re
import shlex
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

import upcard
from game.cli import main
from tests.helpers import DATA

ROOT = DATA.parents[1]
PAGE = (ROOT / "docs/own-game.md").read_text("utf-8")
GAME, OTHER_GAME = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(autouse=True)
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text(GAME, "utf-8")
    return tmp_path / "mine.py"


def test_the_command_prints_what_the_page_shows(capsys):
    command, shown = re.search(r"```console\n(.*?)\n(.*?)```", PAGE, re.DOTALL).groups()
    assert main(shlex.split(command)[2:]) == 0
    assert capsys.readouterr().out == shown


def test_the_session_at_the_prompt():
    (session,) = re.findall(r"```pycon\n(.*?)```", PAGE, re.DOTALL)
    examples = doctest.DocTestParser().get_doctest(session, {}, "own-game.md", None, 0)
    assert doctest.DocTestRunner().run(examples) == (0, PAGE.count(">>> "))


def test_workers_play_it_too(capsys, tmp_path):
    (tmp_path / "peaks.py").write_text(OTHER_GAME, "utf-8")
    (tmp_path / "first.py").write_text("def choose(view): return view.legal_moves()[0]")
    assert main(["autoplay", "peaks.py", "1-6", "--player", "first.py", "--json"]) == 0
    rows = [json.loads(row) for row in capsys.readouterr().out.splitlines()]
    by_hand = upcard.autoplay(lambda view: view.legal_moves()[0], "peaks.py", range(1, 7))
    assert [row["left"] for row in rows] == [result.left for result in by_hand]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8"])
def test_a_file_as_windows_saves_it_is_the_same_game(mine, encoding):
    plain = str(upcard.Game("mine.py", 1))
    mine.write_bytes(GAME.replace("\n", "\r\n").encode(encoding))
    assert str(upcard.Game(mine, 1)) == plain


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"in suit"', '"in suits"', r"Columns\(build=…\) must be 'in suit' or .*not 'in suits'"),
        ("[6] * 8", "[7] * 8", "The deal needs 60 cards, but the pack has 52"),
        ("[6] * 8", "[5] * 8", "no Stock for the rest"),
        ("[6] * 8", "6", "must be a list of whole numbers, not 6"),
        (
            "Foundations()",
            "Foundations",
            r"Table\(foundations=…\) must be Foundations\(…\) or None",
        ),
        ("foundations=Foundations(),", "", "Cards need one place to go"),
        ("gap=", "gaps=", r"unexpected keyword argument 'gaps'.*\(mine.py, line \d+\)"),
        ("return Table", "Table", "must return a Table, not None"),
        ("def table(", "def table(hard, ", "The house rule hard needs True, False or a number"),
        ("def table", "deff table", r"SyntaxError.*line \d+"),
        ('"eight-off",', '"Eight Off",', "An id is small letters, digits and hyphens"),
        ('"eight-off",', '"golf",', "The id golf is taken"),
        ("cells=6", "sells=6", "There is no house rule “sells”"),
        (", cells=6", "", "has the same rules as eight-off"),
        ("foundations=Foundations()", "foundations=Foundations", "without its brackets"),
        ("cells=Cells(", "Cells(", "Name each pile, as in cells=Cells"),
        ("family.add", "# family.add", "It names no game"),
    ],
)
def test_a_bad_file_gets_one_line_that_names_it_and_the_cause(mine, capsys, old, new, cause):
    assert old in GAME
    mine.write_text(GAME.replace(old, new), "utf-8")
    assert main(["show", "mine.py", "1"]) == 2
    assert re.search(f"(?m)^upcard: mine.py .*(?:{cause})", capsys.readouterr().err)


@pytest.mark.slow
def test_a_file_beside_ours_is_a_game_of_the_site_with_no_other_edit(tmp_path):
    site = tmp_path / "checkout"
    for folder in ("game", "tools"):
        shutil.copytree(ROOT / folder, site / folder, ignore=shutil.ignore_patterns("__pycache__"))
    (site / "game/games/eight_off.py").write_text(GAME, "utf-8")
    program = "from game.publishing.games import *\n"
    program += "print(*described_felts(), described_games()[-1]['id'])"
    listed = subprocess.check_output([sys.executable, "-c", program], cwd=site, text=True).split()
    assert (listed[0], listed[-3:]) == ("aces-up", ["eight-off", "six-off", "six-off"])


@pytest.mark.parametrize("game", [rules.id for rules in upcard.games()])
def test_a_game_draws_itself_in_a_notebook_and_shows_no_unseen_card(game):
    played = upcard.Game(game, 1)
    html = played._repr_html_()
    assert html == played.view().sample(random.Random(1))._repr_html_()
    picture = ElementTree.fromstring(f"<div>{html}</div>")
    shown = [text.text for text in picture.iterfind(".//{*}text")]
    rank, suit = played.view().columns[-1][-1]
    assert f"{rank.replace('T', '10')}{'♣♦♥♠'['CDHS'.index(suit)]}\ufe0e" in shown
