"""The two ways to play with no network: the installed site, and the single file."""

import gzip
import hashlib
import json
from base64 import b64encode, b85encode
from itertools import product
from pathlib import Path

from jinja2 import Environment

from game.messages import speaking, worded
from game.publishing.colours import HEADER, USUAL_FELT, shade
from game.publishing.languages import language_of
from game.publishing.pages import icon_name, names_of_games
from game.publishing.site import Site

NOT_IN_THE_SINGLE_FILE = (
    *(".png", ".css", ".svg"),
    *("page.js", "daily.js", "snippet.js", "article.js", "unpack.js"),
)
_MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png"}


def write_manifest(out: Path, site: Site, assets: dict[str, str]) -> None:
    with speaking(language_of(site.languages[0])):
        name, games = worded("site.heading"), names_of_games()["all_games"]
    manifest = {
        "name": name,
        "short_name": site.name,
        "description": games,
        "lang": site.languages[0],
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "background_color": site.felt or USUAL_FELT,
        "theme_color": shade(HEADER, site.felt),
        "icons": _icons(site, assets),
    }
    text = json.dumps(manifest, indent=1, ensure_ascii=False)
    (out / "manifest.webmanifest").write_bytes(text.encode())


def _icons(site: Site, assets: dict[str, str]) -> list[dict[str, str]]:
    def entry(name: str, sizes: str, purpose: str = "any") -> dict[str, str]:
        kind = _MEDIA_TYPES[name.rpartition(".")[2]]
        return {"src": f"assets/{assets[name]}", "sizes": sizes, "type": kind, "purpose": purpose}

    if site.icon is None:
        purposes = product((192, 512), ("any", "maskable"))
        return [entry(f"icon-{size}.png", f"{size}x{size}", purpose) for size, purpose in purposes]
    if site.icon.ending == "svg":
        return [entry("icon.svg", "any")]
    width, height = (int.from_bytes(site.icon.content[at : at + 4]) for at in (16, 20))
    return [entry("icon.png", f"{width}x{height}")]


def write_service_worker(kit: Path, out: Path) -> None:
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
    source = (kit / "sources/static/js/offline/sw.js").read_text("utf-8")
    (out / "sw.js").write_bytes(f"const RELEASE = {release};\n{source}".encode())


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(hashlib.sha256(content).digest()).decode()}"


def write_single_file(
    kit: Path, out: Path, site: Site, templates: Environment, assets: dict[str, str]
) -> None:
    def content(name: str) -> bytes:
        return (out / "assets" / assets[name]).read_bytes()

    def packed(name: str) -> bytes:
        ready = kit / "packed" / name
        return ready.read_bytes() if ready.is_file() else gzip.compress(content(name), mtime=0)

    # Base 85 is a sixteenth shorter than base 64, and has no slash that could end a script.
    carried = {
        name: b85encode(packed(name)).decode()
        for name in assets
        # The pictures for a slow download are never shown there.
        if not (name.endswith(NOT_IN_THE_SINGLE_FILE) or name.startswith("steps-"))
    }
    icon = icon_name(site)
    with speaking(language_of(site.languages[0])):
        page = templates.get_template("parts/single-file.html").render(
            **names_of_games(),
            language=site.languages[0],
            is_translation=False,
            is_all_said=False,
            felt=site.felt or USUAL_FELT,
            carried=carried,
            style=content("full-board.css").decode(),
            icon=f"data:{_MEDIA_TYPES[icon[-3:]]};base64,{b64encode(content(icon)).decode()}",
            unpack=content("unpack.js").decode(),
            licences=(kit / "licences.txt").read_text("utf-8"),
        )
    (out / "upcard-offline.html").write_bytes(page.encode())
