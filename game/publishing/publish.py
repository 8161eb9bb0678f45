"""The steps from a kit to a site, in order."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.owner import Choices, choose, chosen
from game.publishing.assets import Assets
from game.publishing.offline import write_manifest, write_service_worker, write_single_file
from game.publishing.pages import Pages
from game.publishing.site import Site
from game.publishing.templates import templates_of
from game.rules import offer


def publish(kit: Path, out: Path, site: Site, *, is_draft: bool = False) -> None:
    """A draft lacks the two ways to play offline."""
    with as_on(site):
        templates = templates_of(kit / "sources", site)
        pages, assets = Pages(templates, site), Assets(kit, out, site, templates)
        assets.write(site.choices._replace(pages=tuple(pages.articles)), pages.messages_said)
        files = {page: html.encode() for page, html in pages.finished(assets.files).items()}
        files["licences.txt"] = (kit / "licences.txt").read_bytes()
        for name, content in (dict(site.article_files) | files).items():
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (out / name).write_bytes(content)
        write_manifest(out, site, assets.files)
        if not is_draft:
            write_service_worker(kit, out)
            write_single_file(kit, out, site, templates, assets.files)
            (out / ".nojekyll").touch()


@contextmanager
def as_on(site: Site) -> Iterator[None]:
    """Meanwhile the engine has the site's name and games, as it will in the browser."""
    before = chosen()
    try:
        _take_up(site.choices)
        yield
    finally:
        _take_up(before)


def _take_up(choices: Choices) -> None:
    choose(choices)
    offer(choices)
