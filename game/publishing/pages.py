"""The HTML pages: index.html, those in static/pages, and the owner's articles."""

import re
from html import escape
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from game.messages import speaking, spoken
from game.publishing.colours import HEADER, shade
from game.publishing.dead_links import without_dead_links
from game.publishing.languages import known_codes, language_of
from game.publishing.site import OwnArticle, Site
from game.publishing.templates import named_language
from game.rules import FAMILIES, RULE_SETS, Rules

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
_IN_THE_READERS_LANGUAGE = (*PAGES_THAT_START_AT_ONCE, "embed.html")
_OWNERS_BODY = "<!-- the owner's article -->"


def names_of_games() -> dict[str, str]:
    names, listed = [family.title for family in FAMILIES], spoken().formats.listed
    return {"main_games": listed(names[:5], "and"), "all_games": listed(names, "and")}


class Pages:
    def __init__(self, templates: Environment, site: Site) -> None:
        self._templates, self._site = templates, site
        self._own = {article.page: article for article in site.articles}
        built_in = [name for name in templates.list_templates(["html"]) if self._is_shipped(name)]
        self.articles = list(dict.fromkeys([*built_in, *self._own]))
        """With the lists of games and of habits, and every translation."""
        others = [*_IN_THE_READERS_LANGUAGE, "embedding.html"]
        self._drafts = {page: self._rendered(page) for page in [*others, *self.articles]}

    @property
    def messages_said(self) -> set[str]:
        """Those that a script puts into the reader's language."""
        return set(re.findall(r'data-say="([\w.-]+)"', "".join(self._drafts.values())))

    def finished(self, assets: dict[str, str]) -> dict[str, str]:
        return {page: self._finished(page, assets) for page in self._drafts}

    def _is_shipped(self, name: str) -> bool:
        """An article is, if the site offers its language and the game of its examples."""
        if not name.startswith("rules/") or _folder_of(name) not in ("", *self._site.languages):
            return False
        assert self._templates.loader
        source, _, _ = self._templates.loader.get_source(self._templates, name)
        game = re.search(r'set game = "(.+?)"', source)
        return game is None or game[1] in RULE_SETS

    def _rendered(self, page: str) -> str:
        own = self._own.get(page)
        is_all_said = page in _IN_THE_READERS_LANGUAGE
        code = self._site.languages[0] if is_all_said else _folder_of(page) or "en"
        code = own.language if own else code
        with speaking(language_of(code if code in known_codes() else "en")):
            values = self._values(page, code, own) | {"is_all_said": is_all_said}
            html = self._templates.get_template("parts/own-article.html" if own else page)
            # The board adds Python's tag itself, when the downloads are done.
            return PYTHON_TAG.sub("", html.render(values))

    def _values(self, page: str, code: str, own: OwnArticle | None) -> dict[str, Any]:
        articles: dict[str, Rules] = {}
        for rules in RULE_SETS.values():
            if f"rules/{rules.article}.html" in self.articles:
                articles.setdefault(rules.article, rules)
        versions = self._versions_of(page) if page in self.articles else {}
        values = {
            "page": page,
            "root": _root_of(page),
            "language": code,
            "is_translation": page in self.articles and code.partition("-")[0] != "en",
            "translations": [
                (named_language(each), it) for each, it in versions.items() if it != page
            ],
            "versions_of": self._versions_of,
            "articles": list(articles.values()),
            "own_articles": [each for each in self._site.articles if not _folder_of(each.page)],
            "tips": [],
            **names_of_games(),
        }
        if own:
            body = Markup(_OWNERS_BODY)
            return values | {"title": own.title, "description": own.description, "body": body}
        return values

    def _versions_of(self, page: str) -> dict[str, str]:
        """An article's page in each language that it has."""
        name = page.removeprefix("rules/").removeprefix(f"{_folder_of(page)}/")
        own = self._own.get(f"rules/{name}")
        first = own.language if own and own.language in known_codes() else "en"
        pages = {code: f"rules/{code}/{name}" for code in known_codes()} | {first: f"rules/{name}"}
        return {code: each for code, each in pages.items() if each in self.articles}

    def _finished(self, page: str, assets: dict[str, str]) -> str:
        """Add what every page's head has, and point at the built files instead of their sources."""
        root, site = _root_of(page), self._site

        def url(asset: str) -> str:
            return escape(f"{root}assets/{assets[asset]}")

        touch_icon = next(filter(assets.__contains__, ("icon-180.png", "icon.png")), None)
        head = [
            f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
            f'<meta name="theme-color" content="{shade(HEADER, site.felt)}">',
            # Without this, Chrome on a phone keeps the system's text size from the page.
            '<meta name="text-scale" content="scale">',
            f'<link rel="icon" href="{url(icon_name(site))}">',
            *([f'<link rel="apple-touch-icon" href="{url(touch_icon)}">'] if touch_icon else []),
            f'<link rel="manifest" href="{root}manifest.webmanifest">',
        ]
        if page in PAGES_THAT_START_AT_ONCE:
            # The board asks for Python as soon as it has drawn. Asked for here, those 5 MB would
            # share a slow line with the board, and hold it up for many seconds.
            head += [f'<link rel="modulepreload" href="{url("board.js")}">']
        html = without_dead_links(self._drafts[page], page, self.articles)
        source = r'(?:(?<=src=")|(?<=href="))static/[\w/]+/([\w.-]+)'
        html = re.sub(source, lambda match: url(match[1]), html)
        charset = '<meta charset="utf-8">'
        html = html.replace(charset, "\n    ".join([charset, *head]), 1)
        return html.replace(_OWNERS_BODY, self._own[page].body) if page in self._own else html


def icon_name(site: Site) -> str:
    return f"icon.{site.icon.ending if site.icon else 'svg'}"


def _root_of(page: str) -> str:
    return "../" * page.count("/")


def _folder_of(page: str) -> str:
    """The language that a translated article's path names."""
    folder = page.split("/")[1] if page.count("/") > 1 else ""
    return folder if folder in known_codes() else ""
