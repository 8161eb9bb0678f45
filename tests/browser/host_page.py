"""Somebody else's page, on another origin: a second port of loopback."""

import shutil

import pytest

from tests.browser.driver import COUNT_REQUESTS_TO_KEEP
from tools.loopback import SITE, Loopback

PACKAGES = SITE.parents[1] / "node_modules"
HEAR = """window.heard = [];
for (const name of ["ready", "move", "end"])
  addEventListener(`upcard:${name}`, ({ type, detail }) => heard.push({ type, ...detail }));
addEventListener("message", ({ data }) => heard.push(data));"""


@pytest.fixture(name="host")
def host_fixture(tmp_path, site, new_page):
    """`libraries` are files of npm packages, which the page is given beside it."""
    with Loopback(tmp_path) as server:

        def opened(body, *, head="", script=True, libraries=(), **options):
            for path in libraries:
                shutil.copy(PACKAGES / path, tmp_path)
            tag = f'<script type="module" src="{site.url}embed.js"></script>' if script else ""
            start = '<!doctype html><html lang="en"><meta charset="utf-8"><title>Host</title>'
            html = f'{start}<link rel="icon" href="data:,">{head}{tag}{body}'
            (tmp_path / "index.html").write_text(html, "utf-8")
            page = new_page(script=HEAR + COUNT_REQUESTS_TO_KEEP, **options)
            page.warnings = []
            page.on("console", lambda it: it.type == "warning" and page.warnings.append(it.text))
            page.goto(server.url)
            return page

        yield opened
