"""Time to the first move, in turn with a bare PyScript page on the same stock Pyodide."""

import gzip
import json
import shutil
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, Page

from game.rules import RULE_SETS
from tools import chromium
from tools.bench.lab import IN_PAGE, MAIN_GAMES, Lab, ms_until_playable, show
from tools.bench.sample_records import long_record
from tools.loopback import SITE, Loopback

BARE_PAGE = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="assets/pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./assets/pyodide/pyodide.mjs"}'>
import js; js.dispatchEvent(js.Event.new("upcard:ready"))
</script>"""
ASKED_BEFORE_READY = """() => performance.getEntriesByType("resource")
  .filter(({ name, startTime }) => startTime < bench.readyAt && !name.includes("/courts-"))
  .map(({ name }) => name)"""
LONGEST_TASK = "Math.max(50, ...bench.longTasks)"
"""A tap during start-up waits at most this long to be marked."""
READ_STORAGE = "JSON.stringify(localStorage)"
FILL_STORAGE = "text => { localStorage.clear(); Object.assign(localStorage, JSON.parse(text)); }"
TARGETS = {"first visit": 0.45, "second visit": 0.5, "visits 4 to 8": 0.45, "after a restart": 0.5}
VISITS = ["first visit", "second visit", "third visit", *["visits 4 to 8"] * 5]
"""Chromium keeps compiled code only from a script's third run."""
STAY_MS = 3000
"""A tab stays open this long after it starts, so that Chromium can store that code."""
LONG_RECORD_VISITS = 3
RETURNING_GAME = RULE_SETS[MAIN_GAMES[-1]]

Samples = defaultdict[str, list[float]]


def measure(lab: Lab) -> None:
    samples: Samples = defaultdict(list)
    with bare_site() as bare:
        for _ in range(lab.rounds):
            _one_round(lab, bare, samples)
    ms = {name: median(values) for name, values in samples.items()}
    for visit, target in TARGETS.items():
        ours, theirs = ms[f"ours {visit}"], ms[f"bare {visit}"]
        figure = f"{ours / theirs:.2f} ({ours:.0f} ms, bare page {theirs:.0f} ms)"
        show(f"{visit}, to the first move", figure, f"{target}", ours / theirs <= target)
        ours, theirs = (ms[f"{name} {visit}, longest task"] for name in ("ours", "bare"))
        show(
            "  its longest task", f"{ours / theirs:.2f} ({ours:.0f} ms, bare page {theirs:.0f} ms)"
        )
    ours, theirs = ms["ours bytes"], ms["bare bytes"]
    size = f"{ours / theirs:.2f} ({ours / 1e6:.2f} MB, bare page {theirs / 1e6:.2f} MB)"
    show("gzipped before the first move", size, "5.3 MB", ours <= 5.3e6)
    show("a returning player's cards", f"{ms['cards']:.0f} ms", "200 ms", ms["cards"] <= 200)
    slower = ms["long record"] / ms["short record"]
    show("with 20,000 games recorded", f"{slower:.2f} of a short record", "1.10", slower <= 1.1)
    one_file = (lab.site.folder / "upcard-offline.html").stat().st_size
    show("the single file", f"{one_file / 1e6:.2f} MB", "8 MB", one_file <= 8e6)


@contextmanager
def bare_site() -> Iterator[Loopback]:
    """Its files go in assets/, where the server lets the browser cache them as it does ours."""
    packages = SITE.parents[1] / "node_modules"
    with TemporaryDirectory() as folder:
        shutil.copytree(packages / "pyodide", f"{folder}/assets/pyodide")
        shutil.copytree(packages / "@pyscript/core/dist", f"{folder}/assets/pyscript")
        Path(folder, "index.html").write_text(BARE_PAGE)
        with Loopback(Path(folder)) as site:
            yield site


def _one_round(lab: Lab, baseline: Loopback, samples: Samples) -> None:
    sites = {"bare": baseline, "ours": lab.site}
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        for visits in (VISITS, ["after a restart"]):
            with _browser(lab, f"{folder}/bare") as bare, _browser(lab, f"{folder}/ours") as ours:
                for visit in visits:
                    for name, profile in (("bare", bare), ("ours", ours)):
                        _visit(profile, sites[name], name, visit, samples)
        with _browser(lab, f"{folder}/ours") as ours:
            _visit_with_each_record(ours, lab.site, samples)


def _visit_with_each_record(profile: BrowserContext, site: Loopback, samples: Samples) -> None:
    """In turn, so that both meet the machine at the same speed."""
    with _new_tab(profile, site) as (page, _, _):
        short = json.loads(page.evaluate(READ_STORAGE))
    records = {"short record": short, "long record": short | long_record(RETURNING_GAME.id, 20_000)}
    for name in list(records) * LONG_RECORD_VISITS:
        with profile.new_page() as page:
            page.goto(f"{site.url}licences.txt")
            page.evaluate(FILL_STORAGE, json.dumps(records[name]))
        with _new_tab(profile, site) as (_, ms, _):
            samples[name].append(ms)


def _visit(
    profile: BrowserContext, site: Loopback, name: str, visit: str, samples: Samples
) -> None:
    with _new_tab(profile, site) as (page, ms, fetched):
        samples[f"{name} {visit}"].append(ms)
        samples[f"{name} {visit}, longest task"].append(page.evaluate(LONGEST_TASK))
        if visit == "first visit":
            samples[f"{name} bytes"].append(sum(map(_gzipped_size, fetched)))
            if name == "ours":
                _leave_a_game_in_progress(page)
        elif (name, visit) == ("ours", "visits 4 to 8"):
            samples["cards"].append(page.evaluate("bench.cardsAt"))


@contextmanager
def _browser(lab: Lab, profile_folder: str) -> Iterator[BrowserContext]:
    """Its first tab stays blank, and keeps the browser open."""
    launch = lab.playwright.chromium.launch_persistent_context
    with launch(profile_folder, executable_path=chromium.find(lab.playwright)) as profile:
        profile.add_init_script(path=IN_PAGE)
        profile.pages[0].wait_for_timeout(1500)  # The browser's own start-up is not the page's.
        yield profile


@contextmanager
def _new_tab(profile: BrowserContext, site: Loopback) -> Iterator[tuple[Page, float, set[Path]]]:
    """The page, how long it took to be playable, and the files that it needed for that.

    A reload would flatter: that tab's process still holds the compiled runtime.
    """
    with profile.new_page() as page:
        page.wait_for_timeout(700)  # Nor is the closing of the last tab, or the opening of this.
        page.goto(f"{site.url}index.html")
        ms = ms_until_playable(page)
        needed = [site.url + "index.html", *page.evaluate(ASKED_BEFORE_READY)]
        yield page, ms, {site.folder / url.removeprefix(site.url) for url in needed}
        page.wait_for_timeout(STAY_MS)


def _leave_a_game_in_progress(page: Page) -> None:
    page.get_by_text("Ready to play offline").wait_for(state="attached")
    page.evaluate("bench.playDeals(1)")
    page.get_by_role("button", name=RETURNING_GAME.name).click()
    for _ in range(20):
        page.keyboard.press("Space")


def _gzipped_size(file: Path) -> int:
    return len(gzip.compress(file.read_bytes(), 6)) if file.is_file() else 0
