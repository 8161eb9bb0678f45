import pytest

from game.cli.hosting import export
from game.errors import InputError


def site_with(folder, **files):
    for name, text in files.items():
        (folder / "assets").mkdir(parents=True, exist_ok=True)
        (folder / "assets" / name).write_text(text)
    return folder


def contents(folder):
    return {path.name: path.read_text() for path in (folder / "assets").iterdir()}


def test_a_later_export_replaces_only_its_own_files(tmp_path):
    target = site_with(tmp_path / "public", mine="theirs")
    export(site_with(tmp_path / "one", page="1", old="1"), target)
    export(site_with(tmp_path / "two", page="2", new="2"), target)
    assert contents(target) == {"mine": "theirs", "page": "2", "new": "2"}


@pytest.mark.parametrize("exported_before", [False, True])
def test_a_file_that_is_not_its_own_stops_the_export(tmp_path, exported_before):
    target = tmp_path / "public"
    if exported_before:
        export(site_with(tmp_path / "one", page="1"), target)
    site_with(target, page="edited")
    with pytest.raises(InputError, match="page is not Upcard’s own file"):
        export(site_with(tmp_path / "two", another="2", page="2"), target)
    assert contents(target) == {"page": "edited"}
