"""Makes the kit, from which game/publishing/ makes a site."""

import shutil
import tomllib
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import deflate

from game.publishing.pages import PYTHON_TAG
from game.publishing.site import Site
from game.publishing.site_file import read_site
from tools.site.bundler import ROOT, BuildError, Bundler
from tools.site.licences import licences

_SOURCES = (
    "index.html",
    "static/*.html",
    "static/board/*",
    "static/pages/**/*.*",
    "static/js/offline/sw.js",
)
_LARGEST = ("python.wasm", "python.js", "pyscript.js", "courts.js")


class Host(NamedTuple):
    """What whoever hosts the site may set."""

    site_file: Path | None
    report_to: str
    url: str


def site_of(host: Host) -> Site:
    site = read_site(host.site_file) if host.site_file else Site()
    return site._replace(report_to=host.report_to, url=host.url)


def build_kit(kit: Path) -> None:
    with closing(Bundler()) as bundler:
        write_kit(kit, bundler)
    (kit / "packed").mkdir()
    for name in _LARGEST:
        # libdeflate's best level packs a twentieth smaller than zlib's, but takes seconds.
        content = (kit / "assets" / name).read_bytes()
        (kit / "packed" / name).write_bytes(deflate.gzip_compress(content, 12))


def write_kit(kit: Path, bundler: Bundler) -> None:
    """All but what only the single file needs."""
    shutil.rmtree(kit, ignore_errors=True)
    bundler.bundle({"out": str(kit / "assets"), "python": _what_pyscript_runs()})
    for source in (path for pattern in _SOURCES for path in ROOT.glob(pattern)):
        copy = kit / "sources" / source.relative_to(ROOT)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, copy)
    (kit / "licences.txt").write_bytes(licences(ROOT).encode())


def _what_pyscript_runs() -> dict[str, Any]:
    tag = PYTHON_TAG.search((ROOT / "index.html").read_text("utf-8"))
    if tag is None:
        raise BuildError('index.html needs its <script type="py" src="..." config="...">.')
    return {
        "src": tag["src"],
        "source": (ROOT / tag["src"]).read_text("utf-8"),
        "config": tomllib.loads((ROOT / tag["config"]).read_text("utf-8")),
    }
