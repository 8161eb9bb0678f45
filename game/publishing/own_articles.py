"""An owner's own articles: each an HTML file in one folder, with any pictures beside it."""

import re
from pathlib import Path

from markupsafe import Markup

from game.errors import InputError
from game.publishing.languages import known_codes
from game.publishing.owners_files import bytes_of, text_of
from game.publishing.site import OwnArticle

_TAKEN = ("rules/index.html", "rules/habits.html")
_LEFT_BY_PROGRAMS = re.compile(r"(.*/)?(\.|thumbs\.db$|desktop\.ini$)|.*~$", re.IGNORECASE)


def read_articles(
    folder: Path, language: str
) -> tuple[tuple[OwnArticle, ...], tuple[tuple[str, bytes], ...]]:
    """The articles, and the other files with their paths. `language` is for any that names none."""
    articles, others = [], []
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        name = path.relative_to(folder).as_posix()
        if _LEFT_BY_PROGRAMS.match(name):
            continue
        if not re.fullmatch(r"[\w./-]+", name, re.ASCII):
            raise InputError(f"{path} needs a name of only a to z, digits, dots and hyphens.")
        if path.suffix.lower() in (".html", ".htm"):
            articles.append(_article(path, Path(name), language))
        elif path.suffix.lower() in (".md", ".doc", ".docx", ".odt"):
            raise InputError(f"{path} is not HTML. Save it as that, or take it out of the folder.")
        else:
            others.append((f"rules/{name}", bytes_of(path)))
    return tuple(articles), tuple(others)


def _article(path: Path, name: Path, language: str) -> OwnArticle:
    text, page = text_of(path), f"rules/{name.with_suffix('.html').as_posix()}"
    if page.lower() in _TAKEN:
        raise InputError(f"{path} has the name of one of the site's own pages. Choose another.")
    body = _inside("body", text) or text
    title = Markup(_inside("h1", body)).striptags()
    if not title:
        raise InputError(f"{path} needs a heading, as in <h1>How we play</h1>.")
    declared = re.search(r"""<html[^>]*\slang=["']?([\w-]+)""", text, re.IGNORECASE)
    by_folder = name.parent.name if name.parent.name in known_codes() else language
    description = Markup(_inside("p", body)).striptags()
    return OwnArticle(page, declared[1] if declared else by_folder, title, description, body)


def _inside(tag: str, html: str) -> str:
    found = re.search(rf"<{tag}(?:\s[^>]*)?>(.*?)(?:</{tag}>|\Z)", html, re.IGNORECASE | re.DOTALL)
    return found[1] if found else ""
