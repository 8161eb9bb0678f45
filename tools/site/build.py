"""The steps of a build, in order."""

import shutil
import tomllib
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from game.lessons.wording import aim_of
from game.messages import SENTENCES
from game.rules import RULE_SETS
from tools.site.bundler import ROOT, BuildError, Bundler
from tools.site.games import described_felts, described_games
from tools.site.licences import licences
from tools.site.offline import write_manifest, write_service_worker, write_single_file
from tools.site.pages import PYTHON_TAG, write_pages
from tools.site.steps import described_steps

PAGE_FILES = (
    *("css/full-board.css", "css/site.css", "js/embed.js"),
    *("js/pages/page.js", "js/pages/article.js", "js/pages/daily.js", "js/pages/snippet.js"),
    *("js/offline/offline.js", "js/offline/unpack.js"),
)


class Host(NamedTuple):
    """What whoever hosts the site may set."""

    report_target: str = ""
    site_url: str = ""


def build(out: Path, host: Host) -> None:
    shutil.rmtree(out, ignore_errors=True)
    with closing(Bundler()) as bundler:
        assets = write_online_site(out, host, bundler)
    write_service_worker(ROOT, out)
    write_single_file(ROOT, out, assets)
    (out / ".nojekyll").touch()


def write_online_site(out: Path, host: Host, bundler: Bundler) -> dict[str, str]:
    """All but the two ways to play offline. Returns the file name that each asset was given."""
    first_words = tomllib.loads((ROOT / "static/pages/first-words.toml").read_text("utf-8"))
    options = {
        "out": str(out),
        "python": _what_pyscript_runs(),
        "host": {"reportTarget": host.report_target, "siteUrl": host.site_url},
        "games": described_games(),
        "felts": described_felts(),
        "sentences": SENTENCES,
        "greetings": first_words
        | {"plain": {id: aim_of(rules) for id, rules in RULE_SETS.items()}},
        "steps": described_steps(),
        "pageFiles": [f"static/{name}" for name in PAGE_FILES],
    }
    assets = bundler.bundle(options)
    write_pages(ROOT, out, assets)
    (out / "licences.txt").write_bytes(licences(ROOT).encode())
    write_manifest(out, assets)
    return assets


def _what_pyscript_runs() -> dict[str, Any]:
    tag = PYTHON_TAG.search((ROOT / "index.html").read_text("utf-8"))
    if tag is None:
        raise BuildError('index.html needs its <script type="py" src="..." config="...">.')
    return {
        "src": tag["src"],
        "source": (ROOT / tag["src"]).read_text("utf-8"),
        "config": tomllib.loads((ROOT / tag["config"]).read_text("utf-8")),
    }
