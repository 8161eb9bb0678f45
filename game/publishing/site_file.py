"""Reads an owner's site.toml. Every mistake is told with the name of its key."""

import re
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from game.errors import InputError
from game.messages import quoted
from game.publishing.colours import HEADER, USUAL_FELT, contrast, shade
from game.publishing.languages import known_codes
from game.publishing.own_articles import read_articles
from game.publishing.owners_files import bytes_of, text_of
from game.publishing.site import Icon, Link, Site
from game.rules import NAMED, find_rules
from game.rules.house import format_house_rules, parse_house_rules, split_id
from game.rules.rule_set import ID

KEYS = ("name", "felt", "accent", "icon", "home", "games", "languages", "rule_sets")
_LONGEST_TEXT = 80
_LEAST_CONTRAST = 4


def read_site(path: Path) -> Site:
    """With the articles that lie beside it."""
    given = _parsed(path)
    try:
        site = _site_from(given, path.parent)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    articles, files = read_articles(path.parent / "articles", site.languages[0])
    return site._replace(articles=articles, article_files=files)


def _parsed(path: Path) -> dict[str, Any]:
    text = text_of(path)
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        number = re.search(r"line (\d+)", str(error))
        lines = text.split("\n")[: int(number[1]) if number else None]
        last_key = next((line for line in reversed(lines) if "=" in line), lines[-1])
        raise InputError(
            f"{path}: this is not TOML, at or after {quoted(last_key)}: {error}. "
            'Text needs plain quotes, as in name = "My site".'
        ) from None


@contextmanager
def _key(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{name}: {error}") from None


def _site_from(given: dict[str, Any], folder: Path) -> Site:
    _refuse_other_keys(given, KEYS)
    values: dict[str, Any] = {}
    readers: dict[str, Callable[[Any], object]] = {
        "name": _text,
        "felt": _felt,
        "accent": lambda value: _accent(value, values.get("felt")),
        "icon": lambda value: _icon(folder / _text(value, longest=1000)),
        "home": _link,
        "rule_sets": _rule_sets,
        "games": lambda value: _games(value, values.get("rule_sets", ())),
        "languages": _languages,
    }
    for name, read in readers.items():
        if name in given:
            with _key(name):
                values[name] = read(given[name])
    return Site(**values)


def _refuse_other_keys(given: dict[str, Any], keys: tuple[str, ...]) -> None:
    for name in given:
        if name not in keys:
            raise InputError(f"There is no key {quoted(name)}, only: {', '.join(keys)}.")


def _text(value: object, longest: int = _LONGEST_TEXT) -> str:
    if not isinstance(value, str) or not value.strip():
        raise InputError("It must be some text, in quotes.")
    if len(value) > longest:
        raise InputError(f"It has more than {longest:,} characters.")
    return " ".join(value.split())


def _colour(value: object) -> str:
    colour = "#" + str(value).strip().lower().removeprefix("#")
    if not (isinstance(value, str) and re.fullmatch("#([0-9a-f]{3}){1,2}", colour)):
        raise InputError(f'It must be a colour such as "#5a1020", not {quoted(str(value))}.')
    return colour


def _felt(value: object) -> str:
    if contrast(felt := _colour(value), "#fff") < _LEAST_CONTRAST:
        raise InputError(
            f"The white words on {felt} would be hard to read. Choose a darker colour."
        )
    return felt


def _accent(value: object, felt: str | None) -> str:
    if contrast(accent := _colour(value), shade(HEADER, felt or USUAL_FELT)) < _LEAST_CONTRAST:
        raise InputError(f"{accent} would be hard to see on the felt. Choose a lighter colour.")
    return accent


def _icon(path: Path) -> Icon:
    content = bytes_of(path)
    if content.startswith(b"\x89PNG"):
        return Icon("png", content)
    if b"<svg" in content:
        return Icon("svg", content)
    raise InputError(f"{path} is neither an SVG nor a PNG picture.")


def _link(value: object) -> Link:
    given = value if isinstance(value, dict) else {"url": value}
    _refuse_other_keys(given, ("title", "url"))
    url = _text(given.get("url"), longest=2000)
    if not re.match(r"https?://[\w.-]+(:\d+)?([/?#]\S*)?$", url):
        raise InputError(f"It must be an address that begins with https://, not {quoted(url)}.")
    return Link(_text(given.get("title", urlsplit(url).netloc.removeprefix("www."))), url)


def _listed(value: object, example: str) -> list[str]:
    if not (isinstance(value, list) and value and all(isinstance(each, str) for each in value)):
        raise InputError(f"It must be a list of one or more, such as {example}.")
    return [each.strip() for each in value]


def _games(value: object, own: tuple[dict[str, Any], ...]) -> tuple[str, ...]:
    known, games = [*NAMED, *(each["id"] for each in own)], []
    for text in _listed(value, '["golf", "acme"]'):
        id, house_rules = split_id(text)
        if id not in known or house_rules:
            raise InputError(f"There is no game {quoted(text)}, only: {', '.join(known)}.")
        games.append(id)
    return tuple(dict.fromkeys(games))


def _languages(value: object) -> tuple[str, ...]:
    known, codes = {code.lower(): code for code in known_codes()}, []
    for text in _listed(value, '["en", "de"]'):
        if text.lower() not in known:
            raise InputError(f"There is no language {quoted(text)}, only: {', '.join(known)}.")
        codes.append(known[text.lower()])
    return tuple(dict.fromkeys(codes))


def _rule_sets(value: object) -> tuple[dict[str, Any], ...]:
    if not (isinstance(value, dict) and all(isinstance(each, dict) for each in value.values())):
        raise InputError("Each begins with a line such as [rule_sets.pub-acme].")
    found: dict[str, dict[str, Any]] = {}
    for id, given in value.items():
        with _key(id):
            own = _rule_set(id, dict(given))
            if twin := found.get(own["rules"]):
                raise InputError(f"It has the same rules as {twin['id']}.")
            found[own["rules"]] = own
    return tuple(found.values())


def _rule_set(id: str, given: dict[str, Any]) -> dict[str, Any]:
    if not ID.fullmatch(id) or id in NAMED:
        raise InputError("An id is small letters, digits and hyphens, and no other game's.")
    with _key("name"):
        name = _text(given.pop("name", None))
    with _key("tagline"):
        tagline = _text(given.pop("tagline")) if "tagline" in given else ""
    with _key("game"):
        game = find_rules(_text(given.pop("game", None)), NAMED)
    for key in given.keys() & set(KEYS):
        raise InputError(f"{key} must stand above the first line in square brackets.")
    rules = game.with_house_rules(parse_house_rules(format_house_rules(given)))
    return {"id": id, "name": name, "tagline": tagline, "rules": rules.id}
