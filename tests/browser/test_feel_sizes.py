"""Sounds, looks and the win may each add 20 KB to the first download, gzipped."""

import gzip
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from tools.loopback import SITE

STATIC = Path(__file__).parents[2] / "static"
MOST_BYTES = 20_000


def test_the_sounds_are_small_and_made_in_code():
    (archive,) = SITE.glob("assets/game-*.bin")
    code = ZipFile(BytesIO(gzip.decompress(archive.read_bytes())))
    shipped = code.read("game/ui/sounds.pyc") + code.read("game/browser/view/speaker.pyc")
    assert len(gzip.compress(shipped)) <= MOST_BYTES


@pytest.mark.parametrize(
    "files",
    [["css/board/looks.css"], ["css/board/celebration.css", "js/board/confetti.js"]],
    ids=["felts and backs", "the win"],
)
def test_a_look_is_small_and_fetches_nothing(files):
    """As they are written, which is larger than as they are served."""
    source = b"".join((STATIC / name).read_bytes() for name in files)
    assert len(gzip.compress(source)) <= MOST_BYTES
    assert re.findall(rb"""url\((?!["']?(?:data:|%23))""", source) == []
