"""`serve --watch`: whenever a page is asked for, the site is first brought up to date."""

import importlib
import signal
import sys
import traceback
from contextlib import closing, suppress
from functools import partial
from http import HTTPStatus
from importlib.util import cache_from_source
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any

from game.cli.hosting import SiteHandler, open_server, serve_until_stopped
from tools.site.build import Host
from tools.site.bundler import ROOT, BuildError, Bundler

WATCHED = (
    "index.html",
    "pyscript.toml",
    "site.toml",
    "articles/**/*",
    "game/**/*",
    "static/**/*",
    "tools/site/*",
)
LEAVING_WORKER = Path(__file__).with_name("leaving-worker.js")


class Draft:
    """The site as the working tree has it now."""

    def __init__(self, folder: Path, host: Host) -> None:
        self.folder, self._kit = folder / "site", folder / "kit"
        self._host = host
        self._bundler = Bundler(draft=True)
        self._built_from: dict[Path, tuple[int, int]] = {}
        self._error = ""
        self._lock = Lock()

    def refresh(self) -> str:
        """Build again if a file has changed. Returns what is wrong, if anything."""
        with self._lock:
            files = _times_and_sizes()
            edited = {path for path, _ in files.items() ^ self._built_from.items()}
            if edited:
                if self._built_from and any(map(_is_part_of_the_bundler, edited)):
                    self._bundler.close()
                    self._bundler = Bundler(draft=True)
                _forget_our_modules(edited)
                self._built_from, self._error = files, self._build()
                if self._error:
                    print(self._error, file=sys.stderr, flush=True)
            return self._error

    def _build(self) -> str:
        try:
            # As they are now.
            from game.errors import InputError
            from game.publishing.publish import publish
            from tools.site.build import site_of, write_kit

            try:
                site = site_of(self._host)
                write_kit(self._kit, self._bundler)
                publish(self._kit, self.folder, site, is_draft=True)
            except (BuildError, InputError) as error:
                return str(error)
        except SyntaxError as error:
            return "".join(traceback.format_exception_only(error))
        except Exception:
            return traceback.format_exc()
        return ""

    def close(self) -> None:
        self._bundler.close()


def _times_and_sizes() -> dict[Path, tuple[int, int]]:
    files = {}
    for path in (path for pattern in WATCHED for path in ROOT.glob(pattern)):
        with suppress(FileNotFoundError):  # An editor's temporary file may have gone already.
            if "__pycache__" not in path.parts and path.is_file():
                status = path.stat()
                files[path] = status.st_mtime_ns, status.st_size
    return files


def _is_part_of_the_bundler(path: Path) -> bool:
    return path.suffix == ".mjs" or path == ROOT / "tools/site/library.py"


def _forget_our_modules(edited: set[Path]) -> None:
    """The pages are written from the games and the rules, so those are imported afresh."""
    for name in list(sys.modules):
        if f"{name}.".startswith(("game.", "tools.site.")) and name != Bundler.__module__:
            del sys.modules[name]
    for path in edited:
        if path.suffix == ".py":  # Bytecode would miss a second edit within the same second.
            Path(cache_from_source(path)).unlink(missing_ok=True)
    importlib.invalidate_caches()


class DraftHandler(SiteHandler):
    def __init__(self, draft: Draft, *arguments: Any) -> None:
        self._draft = draft
        super().__init__(*arguments, directory=str(draft.folder))

    def do_GET(self) -> None:  # noqa: N802
        if self.path == "/sw.js":
            self._answer(HTTPStatus.OK, "text/javascript", LEAVING_WORKER.read_text("utf-8"))
        elif not self.path.startswith("/assets/") and (error := self._draft.refresh()):
            text = f"Upcard could not be built. Mend this, and reload.\n\n{error}"
            self._answer(HTTPStatus.INTERNAL_SERVER_ERROR, "text/plain", text)
        else:
            super().do_GET()

    def _answer(self, status: HTTPStatus, media_type: str, text: str) -> None:
        content = text.encode()
        self.send_response(status)
        self.send_header("Content-Type", f"{media_type}; charset=utf-8")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)


def serve_and_watch(port: int | None, host: Host) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Tidy up, as after Ctrl+C.
    with (
        TemporaryDirectory(prefix="upcard-", ignore_cleanup_errors=True) as folder,
        closing(Draft(Path(folder), host)) as draft,
    ):
        server = open_server(port, partial(DraftHandler, draft))
        draft.refresh()
        serve_until_stopped(server)
