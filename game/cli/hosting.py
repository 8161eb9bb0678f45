"""`upcard serve` and `upcard export`: the built site, played here or copied out."""

import hashlib
import json
import os
import shutil
import signal
import socket
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import BaseHTTPRequestHandler, SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from tempfile import TemporaryDirectory

from game.errors import InputError

LOOPBACK = "127.0.0.1"
DEFAULT_PORT = 8000
RECEIPT = ".upcard-export.json"
"""Lists what an export wrote, so that the next one knows which files are its own."""

# The system's own table may lack these, or on Windows be wrong about them.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


class SiteServer(ThreadingHTTPServer):
    # Elsewhere this allows a quick restart, but on Windows it takes a port that is in use.
    allow_reuse_address = os.name != "nt"
    # A page asks for many files at once. macOS and Windows refuse those that do not fit here.
    request_queue_size = 64

    def server_bind(self) -> None:
        # HTTPServer would look up the address's name, which can take half a minute on macOS.
        TCPServer.server_bind(self)
        self.server_name, self.server_port = self.socket.getsockname()


class SiteHandler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def guess_type(self, path: object) -> str:
        return _MEDIA_TYPES.get(Path(str(path)).suffix) or super().guess_type(str(path))

    def send_header(self, keyword: str, value: str) -> None:
        # Given a date, the browser would keep our page in place of an older one from whatever
        # site is on this port next, and would miss a second build within the same second.
        if keyword != "Last-Modified" or self._is_hashed():
            super().send_header(keyword, value)

    def end_headers(self) -> None:
        self.send_header("Access-Control-Allow-Origin", "*")  # For pages that embed the board.
        self.send_header("Cache-Control", "max-age=600" if self._is_hashed() else "no-cache")
        super().end_headers()

    def _is_hashed(self) -> bool:
        return "/assets/" in getattr(self, "path", "")

    def handle(self) -> None:
        with suppress(ConnectionError):  # A browser may leave in the middle of a download.
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def built_site(site_file: Path | None) -> Iterator[Path]:
    """In a checkout that is dist/, unless a file is named. Elsewhere it is made from the kit."""
    dist, usual_file = Path(__file__).parents[2] / "dist", Path("site.toml")
    if site_file is None and (dist / "embed.js").is_file():
        yield dist
        return
    # The other commands start sooner without these.
    from game.publishing.kit import installed_kit
    from game.publishing.publish import publish
    from game.publishing.site import Site
    from game.publishing.site_file import read_site

    site_file = site_file or (usual_file if usual_file.is_file() else None)
    site = read_site(site_file) if site_file else Site()
    with TemporaryDirectory(prefix="upcard-", ignore_cleanup_errors=True) as folder:
        publish(installed_kit(), Path(folder), site)
        yield Path(folder)


def _add_site_file(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--site", type=Path, metavar="FILE", help="site.toml by default, if it is here"
    )


def define_serve(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help="8000 by default; 0 for any free one")
    _add_site_file(parser)
    parser.set_defaults(run=_serve)


def _serve(options: Namespace) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Tidy up, as after Ctrl+C.
    with built_site(options.site) as site:
        serve_until_stopped(open_server(options.port, partial(SiteHandler, directory=str(site))))


def open_server(port: int | None, handler: Callable[..., BaseHTTPRequestHandler]) -> SiteServer:
    """Browsers keep statistics by port, so a busy one is not silently swapped for another."""
    port = DEFAULT_PORT if port is None else port
    if not 0 <= port <= 65535:
        cause = "ports run from 0 to 65535"
    elif port and _is_answering(port):
        cause = "another program is using it"
    else:
        try:
            return SiteServer((LOOPBACK, port), handler)
        except OSError as error:
            cause = error.strerror or str(error)
    raise InputError(f"Port {port} cannot be used: {cause}. Choose another with --port.")


def _is_answering(port: int) -> bool:
    """macOS and Windows would let us take loopback from a server that listens on every address."""
    with socket.socket() as probe:
        probe.settimeout(0.5)
        return probe.connect_ex((LOOPBACK, port)) == 0


def serve_until_stopped(server: SiteServer) -> None:
    with server, suppress(KeyboardInterrupt):
        print(f"Upcard is at http://{LOOPBACK}:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        server.serve_forever()


def define_export(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", type=Path)
    _add_site_file(parser)
    parser.set_defaults(run=_export)


def _export(options: Namespace) -> None:
    try:
        with built_site(options.site) as site:
            written = export(site, options.folder)
    except OSError as error:
        raise InputError(f"{error.filename} cannot be written: {error.strerror}.") from None
    print(f"Wrote {written} files to {options.folder}")


def export(site: Path, folder: Path) -> int:
    """Copy the site, replacing an earlier export but nothing else. Returns the number of files."""
    new = {p.relative_to(site).as_posix(): _digest(p) for p in site.rglob("*") if p.is_file()}
    old = _receipt(folder)
    for name, digest in new.items():
        target = folder / name
        if target.is_symlink() or (
            target.exists() and _digest(target) not in (digest, old.get(name))
        ):
            raise InputError(f"{target} is not Upcard’s own file, so nothing was written.")
        for parent in target.parents:
            if parent.exists() and not parent.is_dir():
                raise InputError(f"{parent} is a file, not a folder, so nothing was written.")
    for name in new:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site / name, folder / name)
    for path in list(folder.rglob("*")) if old else ():
        name = path.relative_to(folder).as_posix()
        if name in old and name not in new and _digest(path) == old[name]:
            path.unlink()
    (folder / RECEIPT).write_text(json.dumps(new, indent=1))
    return len(new)


def _receipt(folder: Path) -> dict[str, str]:
    with suppress(OSError, ValueError):
        if isinstance(receipt := json.loads((folder / RECEIPT).read_bytes()), dict):
            return receipt
    return {}


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else "a folder"
