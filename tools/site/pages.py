"""Writes the HTML pages: index.html, and those in static/pages. All are Jinja templates."""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.library.intervals import wilson_interval
from game.messages import worded
from game.rules import DEFAULT_RULES, FAMILIES, RULE_SETS
from tools.odds.store import read_tables
from tools.site.articles import article_facts
from tools.site.examples import read_examples

# PyScript needs 'unsafe-eval', which covers WebAssembly too. The card faces are data: images.
POLICY = (
    "default-src 'none'; script-src 'self' 'unsafe-eval'; connect-src 'self'; style-src 'self'; "
    "img-src 'self' data:; manifest-src 'self'; base-uri 'none'; form-action 'self'"
)
PAGES_THAT_START_AT_ONCE = ("index.html", "daily.html", "puzzles.html")
# The tag in index.html that says what PyScript runs, and any comment before it.
PYTHON_TAG = re.compile(
    r'(\s*<!--[^>]*-->)?\s*<script type="py" src="(?P<src>.+?)" config="(?P<config>.+?)"></script>'
)


def _in_words(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


MAIN_GAMES = _in_words([family.name for family in FAMILIES[:5]])
ALL_GAMES = _in_words([family.name for family in FAMILIES])


def write_pages(root: Path, out: Path, assets: dict[str, str]) -> None:
    folder = root / "static/pages"
    templates = Environment(
        loader=FileSystemLoader(folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["percent"] = percent = "{:.1%}".format
    templates.filters["lower_first"] = lambda words: words[:1].lower() + words[1:]
    templates.globals |= {
        "rule_sets": RULE_SETS,
        "families": FAMILIES,
        "default_rules": DEFAULT_RULES,
        "main_games": MAIN_GAMES,
        "all_games": ALL_GAMES,
        "interval": wilson_interval,
        "percent": percent,
        "worded": worded,
        "odds": read_tables(folder / "odds"),
        "examples": read_examples(folder / "rules/positions.toml"),
        **article_facts(),
    }
    index = templates.overlay(loader=FileSystemLoader(root)).get_template("index.html")
    # The board adds that tag itself, when the downloads are done.
    pages = {"index.html": PYTHON_TAG.sub("", index.render())}
    for name in templates.list_templates(["html"]):
        if not name.startswith("parts/"):
            pages[name] = templates.get_template(name).render(
                page=name, root=_root_of(name), tips=[]
            )
    for name, html in pages.items():
        (out / name).parent.mkdir(exist_ok=True)
        (out / name).write_bytes(_finished(name, html, assets).encode())


def _root_of(page: str) -> str:
    return "../" * page.count("/")


def _finished(page: str, html: str, assets: dict[str, str]) -> str:
    """Add what every page's head has, and point at the built files instead of their sources."""
    root = _root_of(page)

    def url(asset: str) -> str:
        return f"{root}assets/{assets[asset]}"

    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        '<meta name="theme-color" content="#0d3f2b">',
        # Without this, Chrome on a phone keeps the system's text size from the page.
        '<meta name="text-scale" content="scale">',
        f'<link rel="icon" href="{url("icon.svg")}">',
        f'<link rel="apple-touch-icon" href="{url("icon-180.png")}">',
        f'<link rel="manifest" href="{root}manifest.webmanifest">',
    ]
    if page in PAGES_THAT_START_AT_ONCE:
        # The board asks for Python as soon as it has drawn. Asked for here, those 5 MB would
        # share a slow line with the board, and hold it up for many seconds.
        head += [f'<link rel="modulepreload" href="{url("board.js")}">']
    html = re.sub(r'(?<=")static/[\w/]+/([\w.-]+)(?=")', lambda match: url(match[1]), html)
    charset = '<meta charset="utf-8">'
    return html.replace(charset, "\n    ".join([charset, *head]), 1)
