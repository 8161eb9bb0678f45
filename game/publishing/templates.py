"""Jinja, with all that the pages and the board's markup may ask for."""

import re
from pathlib import Path
from typing import Any

from jinja2 import ChoiceLoader, DictLoader, Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from game.library.intervals import wilson_interval
from game.messages import as_percent, worded
from game.publishing.articles import article_facts
from game.publishing.languages import language_of
from game.publishing.site import Site
from game.puzzles import offered_puzzles
from game.rules import FAMILIES, RULE_SETS, offered_in
from game.ui.house_rules import fields_of


def templates_of(sources: Path, site: Site) -> Environment:
    templates = Environment(
        loader=ChoiceLoader(
            [
                FileSystemLoader([sources / "static/pages", sources / "static"]),
                DictLoader({"index.html": (sources / "index.html").read_text("utf-8")}),
            ]
        ),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {
        "site": site,
        "languages": [named_language(code) for code in site.languages],
        "rule_sets": RULE_SETS,
        "families": {family: offered_in(family) for family in FAMILIES},
        "puzzle_games": offered_puzzles(),
        "house_fields": fields_of,
        "interval": wilson_interval,
        "percent": lambda share: as_percent(share, 1),
        "worded": worded_with_markup,
        **article_facts(sources / "static/pages"),
    }
    return templates


def named_language(code: str) -> dict[str, str]:
    return {"code": code, "name": language_of(code).sentences.get("form.language", code)}


def worded_with_markup(message: str, /, **values: Any) -> Markup:
    """A value may be markup, such as a link. The sentence, and every other value, is text."""
    parts = {name: value for name, value in values.items() if isinstance(value, Markup)}
    text = escape(worded(message, **values | {name: f"\0{name}\0" for name in parts}))
    return Markup(re.sub("\0(\\w+)\0", lambda mark: parts[mark[1]], str(text)))
