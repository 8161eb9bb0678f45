"""All that makes one site differ from another."""

from typing import Any, NamedTuple

from game.owner import Choices
from game.publishing.languages import known_codes


class Icon(NamedTuple):
    ending: str
    """svg or png."""
    content: bytes


class Link(NamedTuple):
    title: str
    url: str


class OwnArticle(NamedTuple):
    page: str
    language: str
    title: str
    description: str
    body: str


class Site(NamedTuple):
    name: str = Choices().name
    felt: str | None = None
    accent: str | None = None
    icon: Icon | None = None
    home: Link | None = None
    games: tuple[str, ...] = ()
    languages: tuple[str, ...] = tuple(known_codes())
    rule_sets: tuple[dict[str, Any], ...] = ()
    articles: tuple[OwnArticle, ...] = ()
    article_files: tuple[tuple[str, bytes], ...] = ()
    """Their pictures and such, each with its path in the site."""
    report_to: str = ""
    url: str = ""

    @property
    def choices(self) -> Choices:
        return Choices(self.name, self.games, self.rule_sets, self.languages)
