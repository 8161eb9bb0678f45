from email import message_from_bytes
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.helpers import DATA


def test_the_wheel_has_upcard_beside_the_engine_and_both_are_typed():
    files = WheelBuilder(str(DATA.parents[1])).recurse_included_files()
    paths = [Path(file.distribution_path).as_posix() for file in files]
    assert len(set(paths)) == len(paths)
    assert {path.split("/")[0] for path in paths} == {"game", "upcard"}
    assert {"upcard/__init__.py", "upcard/py.typed", "game/py.typed"} <= set(paths)
    assert "game/advice/hints/weights/acme.bin" in paths


@pytest.mark.slow
def test_the_wheels_metadata_has_the_licences_of_the_site_inside_it(tmp_path):
    (path,) = WheelBuilder(str(DATA.parents[1])).build(
        directory=str(tmp_path), versions=["standard"]
    )
    with ZipFile(path) as wheel:
        (name,) = [name for name in wheel.namelist() if name.endswith(".dist-info/METADATA")]
        metadata = message_from_bytes(wheel.read(name))
        folder = name.replace("METADATA", "licenses")
        own, of_the_site = (
            wheel.read(f"{folder}/{one}") for one in metadata.get_all("License-File")
        )
        assert own.startswith(b"MIT License")
        assert of_the_site == wheel.read("game/site/licences.txt")
    assert {"MIT", "Apache-2.0", "MPL-2.0"} < set(metadata["License-Expression"].split(" AND "))
