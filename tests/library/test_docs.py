"""The examples of docs/library.md, run as they are written."""

import doctest
import re
import shlex
import sys

import pytest

import upcard
from game.cli import main
from tests.helpers import DATA

DOCS = DATA.parents[1] / "docs"
PAGE = (DOCS / "library.md").read_text("utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)\n```", PAGE, re.DOTALL)


@pytest.fixture(autouse=True)
def folder_with_the_player(tmp_path, monkeypatch):
    (player,) = blocks("python")
    (tmp_path / "mine.py").write_text(player, "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    yield
    sys.modules.pop("mine", None)


def test_the_session_at_the_prompt():
    session = "\n\n".join(block.replace("\n\n", "\n<BLANKLINE>\n") for block in blocks("pycon"))
    examples = doctest.DocTestParser().get_doctest(session, {}, "library.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted) == (0, PAGE.count(">>> "))


def test_the_packages_own_example():
    assert doctest.testmod(upcard) == (0, 3)


@pytest.mark.slow
def test_the_long_measurement_on_the_deals_of_the_session(capsys):
    (block,) = blocks("console")
    command, published = block.split("\n", 1)
    assert main(shlex.split(command.replace("1-10000", "1-200"))[2:]) == 0
    printed = capsys.readouterr().out.strip()
    assert re.sub(r"[-+]?\d[\d,.]*", "N", printed) == re.sub(r"[-+]?\d[\d,.]*", "N", published)
    assert "\n".join(printed.splitlines()[-2:]) in PAGE


def test_the_reference_has_every_public_name():
    reference = PAGE.partition("## Reference")[2]
    results = upcard.autoplay(upcard.greedy_player, "aces-up", [1])
    game = upcard.Game(deal=3)
    graded = upcard.Game(position="3C 9D / 2H 4S / KC / -")
    graded.play("4S-4")
    things = (
        graded.grade(),
        graded.grade().choices[0],
        game,
        game.view(),
        game.hint(),
        game.solve(),
        results,
        results.compare(results),
    )
    names = {name for thing in (*things, results[0]) for name in dir(thing) if name[0] != "_"}
    assert [name for name in [*upcard.__all__, *names] if f"`{name}" not in reference] == []
