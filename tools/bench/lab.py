"""What every benchmark needs: a board to measure, and a way to print a figure."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, Playwright

from tools.loopback import SITE, Loopback

IN_PAGE = Path(__file__).with_name("in-page.js")


class Lab(NamedTuple):
    playwright: Playwright
    browser: Browser
    site: Loopback
    rounds: int
    deals: int

    @contextmanager
    def board(self, query: str) -> Iterator[Page]:
        """The full board at a phone's size, with the helpers of in-page.js."""
        with self.browser.new_context(viewport={"width": 390, "height": 844}) as context:
            context.add_init_script(path=IN_PAGE)
            page = context.new_page()
            page.goto(f"{self.site.url}index.html{query}")
            page.get_by_text("Ready to play offline").wait_for(state="attached")
            yield page


def run_python(page: Page, source: str) -> Any:
    """In the page's own interpreter. The last expression must be JSON text."""
    module = next(SITE.glob("assets/python-*.js")).name
    return page.evaluate("(job) => bench.python(...job)", [f"./assets/{module}", source])


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def show(name: str, figure: str, target: str = "", met: bool = True) -> None:
    verdict = f"  (target {target}: {'met' if met else 'MISSED'})" if target else ""
    print(f"  {name:<44}{figure}{verdict}", flush=True)
