"""What every benchmark needs: a board to measure, and a way to print a figure."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, Playwright

from game.rules import FAMILIES
from tools.loopback import Loopback

IN_PAGE = Path(__file__).with_name("in-page.js")
MAIN_GAMES = [family.named[0].id for family in FAMILIES[:2]]


class Lab(NamedTuple):
    playwright: Playwright
    browser: Browser
    site: Loopback
    rounds: int
    deals: int
    games: list[str]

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
    return page.evaluate("(source) => bench.python(source)", source)


def ms_until_playable(page: Page) -> float:
    """From the start of the navigation until a move would be accepted."""
    ready = page.wait_for_function("() => globalThis.bench?.readyAt", polling=250, timeout=120_000)
    return float(ready.json_value())


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def show(name: str, figure: str, target: str = "", met: bool = True) -> None:
    verdict = f"  (target {target}: {'met' if met else 'MISSED'})" if target else ""
    print(f"  {name:<44}{figure}{verdict}", flush=True)
