"""What a long record costs in the real page, beside an empty one.

Each figure is taken in a visit of its own, so that no other has read the record for it. It is
taken once the page has come to rest, except where it says "at once".
"""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserContext, FilePayload, Page

from game.records.record import Record
from game.records.store.storage import Storage
from game.records.system import System
from game.records.transfer.export_file import export_record
from tools.bench.lab import Lab, show
from tools.bench.sample_records import (
    Entries,
    dailies_begun,
    just_ended,
    long_record,
    released_record,
    untouched_table,
)

IN_PAGE = Path(__file__).with_name("long-record.js")
GAME = "acme"
UNFINISHED_DAILIES = 1_000
_DAILY_FIGURES = {
    "first": ("showing the calendar and the run", "1.5"),
    "month": ("another month", "1.5"),
    "uncounted": ("the very first time, with no caches", ""),
    "start": ("the board, to the first move", ""),
    "newGame": ("New game", ""),
    "move": ("its first move", ""),
    "menu": ("the menu", ""),
}


def measure(lab: Lab) -> None:
    with lab.browser.new_context(viewport={"width": 390, "height": 844}) as context:
        context.add_init_script(path=IN_PAGE)
        visits = Visits(lab, context)
        for name, stored in (
            ("no results", {}),
            ("20,000 results", long_record(GAME, 20_000)),
            ("20,000 in one batch", released_record(GAME, 20_000)),
            ("50,000 results", long_record(GAME, 50_000)),
            ("50,000 in one batch", released_record(GAME, 50_000)),
        ):
            measure_results(visits, name, stored)
        print("  The longest task of an import of:")
        for new, here in ((20, 0), (20, 20_000), (20, 50_000), (20_000, 20_000), (50_000, 0)):
            measure_import(visits, new, here)
        measure_dailies(visits)


class Task(NamedTuple):
    ms: float
    processor_ms: float


class Visits:
    def __init__(self, lab: Lab, context: BrowserContext) -> None:
        self.lab = lab
        self._context = context
        self.other_tab = context.new_page()
        self.other_tab.goto(f"{lab.site.url}licences.txt")

    def store(self, entries: Entries) -> None:
        fill = "text => void Object.assign(localStorage, JSON.parse(text))"
        self.other_tab.evaluate(fill, json.dumps(entries))

    def rounds(self, stored: Entries) -> Iterator[None]:
        """Each begins with just these entries in storage."""
        for _ in range(self.lab.rounds):
            self.other_tab.evaluate("localStorage.clear()")
            self.store(stored)
            yield

    @contextmanager
    def opened(self, name: str = "index.html") -> Iterator[Page]:
        with self._context.new_page() as page:
            page.goto(f"{self.lab.site.url}{name}?game={GAME}", wait_until="commit")
            page.wait_for_function("() => globalThis.longRecord?.ready")
            yield page

    @contextmanager
    def noting_longest_task(self, page: Page, tasks: list[Task]) -> Iterator[None]:
        """From a trace, since a page is told only of tasks over 50 ms."""
        self.lab.browser.start_tracing(page=page, categories=["toplevel", "blink.user_timing"])
        page.evaluate("longRecord.begin()")
        yield
        events = json.loads(self.lab.browser.stop_tracing())["traceEvents"]
        begin = next(event for event in events if event["name"] == "begin")
        ours = [
            event
            for event in events
            if (event["pid"], event["tid"]) == (begin["pid"], begin["tid"])
            and event["name"].endswith("RunTask")
            and event["ts"] >= begin["ts"]
        ]
        tasks.append(Task(*(max(it.get(key, 0) for it in ours) / 1000 for key in ("dur", "tdur"))))


def _show_task(name: str, tasks: list[Task], target: int | None, remark: str = "") -> None:
    ms, processor_ms = map(median, zip(*tasks, strict=True))
    figure = f"{ms:.0f} ms ({processor_ms:.0f} ms of processor time){remark}"
    show(f"  {name}", figure, f"{target} ms" if target else "", ms <= (target or 0))


def measure_results(visits: Visits, record: str, stored: Entries) -> None:
    def merge(page: Page) -> None:
        visits.store(just_ended(GAME))
        page.evaluate("longRecord.onceCounted()")

    def give_up(page: Page) -> None:
        page.evaluate("longRecord.giveUp()")

    print(f"  With {record}, the longest task of:")
    actions: list[tuple[str, int | None, Callable[[Page], object]]] = [
        ("the first result", 50, give_up),
        ("another tab's result", 50, merge),
        ("opening Statistics", 100, lambda page: page.evaluate("longRecord.openStatistics()")),
        ("the first result at once, amid start-up", None, give_up),
    ]
    for name, target, action in actions:
        tasks: list[Task] = []
        for _ in visits.rounds(stored | dailies_begun(GAME, 1, System())):
            with visits.opened() as page:
                if target:
                    page.evaluate("longRecord.atRest()")
                with visits.noting_longest_task(page, tasks):
                    action(page)
        _show_task(name, tasks, target)


def measure_import(visits: Visits, new: int, here: int) -> None:
    tasks: list[Task] = []
    totals = []
    content = export_record(Record(Storage(long_record(GAME, new, seed=1)), System())).encode()
    file = FilePayload(name="record.json", mimeType="application/json", buffer=content)
    for _ in visits.rounds(long_record(GAME, here)):
        with visits.opened() as page:
            # Playwright's way of handing over a file is slow, so it is done beforehand.
            page.evaluate("document.body.append(longRecord.chooser)")
            page.locator("body > input").set_input_files(file)
            page.evaluate("longRecord.atRest().then(() => longRecord.openStatistics())")
            with visits.noting_longest_task(page, tasks):
                totals.append(page.evaluate("longRecord.importChosen()"))
    _show_task(f"{new:,} results into {here:,}", tasks, 50, f", {median(totals):.0f} ms in all")


def measure_dailies(visits: Visits) -> None:
    print(f"  With {UNFINISHED_DAILIES:,} unfinished dailies, against none:")
    none, many = (_daily_times(visits, count) for count in (0, UNFINISHED_DAILIES))
    for key, (name, target) in _DAILY_FIGURES.items():
        ratio = many[key] / none[key]
        figure = f"{ratio:.2f} ({many[key]:.0f} ms, against {none[key]:.0f} ms)"
        show(f"  {name}", figure, target, ratio <= float(target or "inf"))


def _daily_times(visits: Visits, count: int) -> dict[str, float]:
    rounds = []
    for _ in visits.rounds(dailies_begun(GAME, count, System()) | untouched_table(GAME)):
        with visits.opened("daily.html") as page:
            times = {"uncounted": page.evaluate("longRecord.useCalendar()")["first"]}
        with visits.opened("daily.html") as page:
            times |= page.evaluate("longRecord.useCalendar()")
        with visits.opened() as page:
            rounds.append(times | page.evaluate("longRecord.useBoard()"))
    return {key: median(times[key] for times in rounds) for key in _DAILY_FIGURES}
