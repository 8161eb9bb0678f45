"""Fetches and imports the code that the first move does not need: Hint, the solver, the coach.

tools/site/library.py says what is in it.
"""

import asyncio
import gc
import sys
from importlib import import_module
from pathlib import Path
from time import monotonic
from zipimport import zipimporter

import upcard_host

from game.browser.job_runner import SLICE_SECONDS

_ZIP = "later.zip"

_loading: asyncio.Task[None] | None = None


def is_ready() -> bool:
    return _loading is not None and _loading.done() and _loading.exception() is None


async def load() -> None:
    """Raises JsException if the download fails, and tries again the next time."""
    global _loading
    if _loading is None or (_loading.done() and not is_ready()):
        _loading = asyncio.ensure_future(_fetch_and_import())
    await asyncio.shield(_loading)  # Other boards may be waiting for it too.


async def _fetch_and_import() -> None:
    Path(_ZIP).write_bytes((await upcard_host.fetchAsset("later.bin")).to_bytes())
    sys.path.append(_ZIP)
    pause_at = 0.0
    for name in zipimporter(_ZIP).get_data("order.txt").decode().split():
        if monotonic() > pause_at:  # Imported in one go, they would hold up a tap.
            await asyncio.sleep(0)
            pause_at = monotonic() + SLICE_SECONDS / 2
        _look_in_the_zip_for(name.rpartition(".")[0])
        import_module(name)
    gc.freeze()  # As in game/main.py.


def _look_in_the_zip_for(package: str) -> None:
    """A package looks for its modules only where it came from, which may be the first zip."""
    if parent := package.rpartition(".")[0]:
        _look_in_the_zip_for(parent)
    folders, folder = import_module(package).__path__, f"{_ZIP}/{package.replace('.', '/')}"
    if folder not in folders:
        folders.append(folder)
