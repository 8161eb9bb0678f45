"""Writes the kit's scripts, styles and data for one site, each under a name with its hash."""

import gzip
import hashlib
import io
import json
import re
import zipfile
from pathlib import Path
from typing import Any

from jinja2 import Environment

from game.advice.engines import LENDERS, weights_name
from game.lessons import PLANS
from game.messages import speaking, spoken
from game.owner import Choices
from game.publishing.blanks import as_script, by_section, filled_in
from game.publishing.colours import recoloured
from game.publishing.games import described_felts, described_games, greetings, samples
from game.publishing.languages import language_of
from game.publishing.site import Site
from game.publishing.steps import described_steps
from game.puzzles import offered_puzzles
from game.rules import FAMILIES, NAMED, RULE_SETS

_AS_THEY_ARE = ("stdlib.bin", "later.bin", "courts.js", "python.wasm", "python.js", "pyscript.js")
_USUAL_ICONS = ("icon.svg", "icon-180.png", "icon-192.png", "icon-512.png")
_FOR_PAGES = (
    *("full-board.css", "site.css", "embed.js", "page.js", "own-page.js"),
    *("article.js", "daily.js", "snippet.js", "unpack.js"),
)
# A page pays for every byte of these before it shows anything, so they list no other assets.
_ONLY_IMPORTS = {"embed.js": ("board.", "courts.", "words-"), "own-page.js": ("steps-", "words-")}
_ONLY_IN_MARKUP = ("article.", "board.", "keys.")
_NOT_FOR_PYTHON = (*_ONLY_IN_MARKUP, "calendar.", "site.")


class Assets:
    def __init__(self, kit: Path, out: Path, site: Site, templates: Environment) -> None:
        self.files: dict[str, str] = {}
        """The file name that each asset was given."""
        self._sizes: dict[str, int] = {}
        self._kit, self._out, self._site, self._templates = kit, out, site, templates

    def write(self, choices: Choices, said_in_pages: set[str]) -> None:
        """A script knows the names of those that were written before it."""
        (self._out / "assets").mkdir(parents=True, exist_ok=True)
        self._write_data(choices)
        for code in self._site.languages:
            with speaking(language_of(code)):
                self._write_language(said_in_pages)
        data = {
            "games": described_games(),
            "felts": described_felts(),
            "samples": samples(self._kit / "sources/static/pages/samples.toml"),
            "site": {"name": self._site.name, "languages": self._site.languages},
            "host": {"reportTarget": self._site.report_to, "siteUrl": self._site.url},
            "english": self._board_words(),
        }
        self._add("board.js", self._filled("board.js", data | self._build("board.js")))
        embed = self._filled("embed.js", data | self._build("embed.js", root="."))
        (self._out / "embed.js").write_bytes(embed)
        for name in _FOR_PAGES:
            also = said_in_pages if name == "own-page.js" else set()
            self._add(name, self._filled(name, data | self._build(name), also))

    def _write_data(self, choices: Choices) -> None:
        icon = self._site.icon
        weights = {weights_name(rules) for rules in RULE_SETS.values()}
        weights |= {name for game, name in LENDERS.items() if NAMED[game].relatives in FAMILIES}
        wanted = [
            *_AS_THEY_ARE,
            *(() if icon else _USUAL_ICONS),
            *(f"weights-{name}.bin" for name in sorted(weights)),
            *(f"puzzles-{game}.txt" for game in offered_puzzles()),
        ]
        for name in wanted:
            if (self._kit / "assets" / name).is_file():  # A new game has no weights yet.
                self._add(name, self._read(name))
        if icon:
            self._add(f"icon.{icon.ending}", icon.content)
        # Hosts do not compress what they take for binary data.
        self._add("game.bin", gzip.compress(_engine(self._read("game.zip"), choices), mtime=0))

    def _write_language(self, said_in_pages: set[str]) -> None:
        code, sentences, _ = spoken()
        self._add(f"steps-{code}.js", f"export default {as_script(described_steps())}".encode())
        if code != "en":
            needed = {
                name: sentence
                for name, sentence in sentences.items()
                if name in said_in_pages or not name.startswith(_ONLY_IN_MARKUP)
            }
            own = {"code": code, "sentences": needed, "board": self._board_words()}
            self._add(f"words-{code}.js", self._filled("words.js", {"language": own}))

    def _board_words(self) -> dict[str, Any]:
        markup = {
            name: self._templates.get_template(f"{name}.html").render(language=spoken().code)
            for name in ("board", "dialogs")
        }
        tight = {name: re.sub(r"\n\s+", "\n", html) for name, html in markup.items()}
        names = {id: [rules.title, rules.short_title] for id, rules in RULE_SETS.items()}
        return tight | {"greetings": greetings(), "names": names}

    def _build(self, script: str, root: str = "..") -> dict[str, Any]:
        if imports := _ONLY_IMPORTS.get(script):
            few = {name: file for name, file in self.files.items() if name.startswith(imports)}
            return {"build": {"root": root, "assets": few}}
        return {"build": {"root": root, "assets": self.files, "sizes": self._sizes}}

    def _read(self, name: str) -> bytes:
        return (self._kit / "assets" / name).read_bytes()

    def _filled(self, name: str, data: dict[str, Any], also: set[str] | None = None) -> bytes:
        text = recoloured(self._read(name).decode(), self._site.felt, self._site.accent)
        return filled_in(text, data, also or set()).encode()

    def _add(self, name: str, content: bytes) -> None:
        stem, _, ending = name.rpartition(".")
        ending = "bin" if ending == "txt" else ending  # It is gzipped.
        file = f"{stem}-{hashlib.sha256(content).hexdigest()[:10]}.{ending}"
        if not (path := self._out / "assets" / file).exists():
            path.write_bytes(content)
        self.files[name], self._sizes[name] = file, len(content)


def _engine(kits: bytes, choices: Choices) -> bytes:
    """The kit's zip of Python, with the owner's choices, and only the data that those need."""
    sections = by_section(lambda message: not message.startswith(_NOT_FOR_PYTHON))
    plans = {game: plan._asdict() for game, plan in PLANS.items() if game in RULE_SETS}
    added = {"owner": choices._asdict(), "messages/en": sections, "lessons/plans": plans}
    buffer = io.BytesIO(kits)
    with zipfile.ZipFile(buffer, "a") as archive:
        for name, content in added.items():
            text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
            archive.writestr(zipfile.ZipInfo(f"game/{name}.json"), text)
    return buffer.getvalue()
