import tomllib
from importlib import metadata

import pytest

import upcard
from game.cli import main
from tools.dev import ROOT

VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def test_the_command_and_the_library_give_the_projects_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"upcard {VERSION}\n"
    assert upcard.__version__ == VERSION


def test_a_checkout_that_is_not_installed_says_so(capsys, monkeypatch):
    def missing(name):
        raise metadata.PackageNotFoundError(name)

    monkeypatch.setattr(metadata, "version", missing)
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == "upcard (not installed)\n"
