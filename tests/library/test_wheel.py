"""A real wheel, built and installed."""

import os
import shutil
import subprocess
import sys
from email import message_from_bytes

import babel
import jinja2
import markupsafe
import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.helpers import DATA

OWN_GAME = """import upcard
print(upcard.Game("acme", deal=5).hint().move, upcard.__file__)"""


@pytest.mark.slow
def test_the_wheel_is_one_package_that_works_beside_a_users_own_game(tmp_path):
    (wheel,) = WheelBuilder(str(DATA.parents[1])).build(
        directory=str(tmp_path), versions=["standard"]
    )
    installed = tmp_path / "installed"
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--no-index",
        "--no-deps",
        f"--target={installed}",
    ]
    subprocess.run([*pip, wheel], check=True)
    (info,) = installed.glob("*.dist-info")
    assert {path.name for path in installed.iterdir()} == {"bin", "upcard", info.name}
    assert (installed / "upcard/py.typed").is_file()

    def run(*words):
        # Without -S, the checkout that .venv has installed would stand in for anything missing.
        only_the_wheel = os.environ | {"PYTHONPATH": str(installed), "PATH": ""}  # No Node.
        command = [sys.executable, "-S", *words]
        return subprocess.check_output(command, cwd=tmp_path, env=only_the_wheel, text=True)

    (tmp_path / "game.py").write_text(OWN_GAME)
    assert run("game.py").split() == ["2C-f", str(installed / "upcard/__init__.py")]
    assert len(run("-m", "upcard", "solve", "aces-up", "1-4", "--json").splitlines()) == 4
    for library in (babel, jinja2, markupsafe):  # As pip would have put them there.
        shutil.copytree(library.__path__[0], installed / library.__name__)
    (tmp_path / "site.toml").write_text('name = "Patience Corner"\ngames = ["golf"]')
    run("-m", "upcard", "export", "site")
    assert "Patience Corner" in (tmp_path / "site/rules/golf.html").read_text("utf-8")

    metadata = message_from_bytes((info / "METADATA").read_bytes())
    own, of_the_site = (info / "licenses" / one for one in metadata.get_all("License-File"))
    assert own.read_bytes().startswith(b"MIT License")
    assert of_the_site.read_bytes() == (tmp_path / "site/licences.txt").read_bytes()
    assert {"MIT", "Apache-2.0", "MPL-2.0"} < set(metadata["License-Expression"].split(" AND "))
