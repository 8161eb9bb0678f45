"""The two ways to play with no network: the installed site, and the single file."""

import hashlib
import json
from base64 import b64encode, b85encode
from html import escape
from pathlib import Path

import deflate
from jinja2 import Template

from tools.site.pages import ALL_GAMES, MAIN_GAMES

NOT_IN_THE_SINGLE_FILE = (
    *(".png", ".css", ".svg"),
    *("page.js", "offline.js", "daily.js", "snippet.js", "article.js", "unpack.js"),
)


def write_manifest(out: Path, assets: dict[str, str]) -> None:
    manifest = {
        "name": "Upcard solitaire",
        "short_name": "Upcard",
        "description": ALL_GAMES,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": "#14693f",
        "theme_color": "#0d3f2b",
        "icons": [
            {
                "src": f"assets/{assets[f'icon-{size}.png']}",
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }
    (out / "manifest.webmanifest").write_bytes(json.dumps(manifest, indent=1).encode())


def write_service_worker(root: Path, out: Path) -> None:
    """Makes a release of every file written so far. The worker stores it whole or not at all."""
    files = {
        path.relative_to(out).as_posix(): _integrity(path.read_bytes())
        for path in sorted(out.rglob("*"), key=Path.as_posix)
        if path.is_file()
    }
    version = hashlib.sha256(json.dumps(files).encode()).hexdigest()[:12]
    # Hosts rewrite HTML, so a page is known by the release that it names and not by its hash.
    label = f'  <meta name="upcard-release" content="{version}">\n  </head>'.encode()
    for name in files:
        if name.endswith(".html"):
            (out / name).write_bytes((out / name).read_bytes().replace(b"</head>", label, 1))
            files[name] = ""
    release = json.dumps({"version": version, "files": files}, indent=1)
    source = (root / "static/js/offline/sw.js").read_text("utf-8")
    (out / "sw.js").write_bytes(f"const RELEASE = {release};\n{source}".encode())


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"


def write_single_file(root: Path, out: Path, assets: dict[str, str]) -> None:
    def content(name: str) -> bytes:
        return (out / "assets" / assets[name]).read_bytes()

    # libdeflate's best level packs a twentieth smaller than zlib's, and alike on every system.
    # Base 85 is a sixteenth shorter than base 64, and has no slash that could end a script.
    carried = {
        name: b85encode(deflate.gzip_compress(content(name), 12)).decode()
        for name in assets
        if not name.endswith(NOT_IN_THE_SINGLE_FILE)
    }
    page = Template((root / "static/pages/parts/single-file.html").read_text("utf-8")).render(
        main_games=escape(MAIN_GAMES),
        carried=carried,
        style=content("full-board.css").decode(),
        icon=b64encode(content("icon.svg")).decode(),
        unpack=content("unpack.js").decode(),
        licences=escape((out / "licences.txt").read_text("utf-8")),
    )
    (out / "upcard-offline.html").write_bytes(page.encode())
