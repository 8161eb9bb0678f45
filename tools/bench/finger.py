"""A finger on a phone's screen, at a player's pace, and what each of its taps cost the page."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from playwright.sync_api import Page

from game.ui.input.taps import QUICK_MS
from game.ui.table.geometry import Point
from tools.bench.main_thread import Task, traced

PRESS_MS = 70
REST_MS = QUICK_MS + 100
"""After a tap. By then a deal's cards have landed, and the next tap is not taken for a repeat."""


class Cost(NamedTuple):
    """Of one tap or drag. All times are of work on the main thread, in milliseconds."""

    name: str
    to_frame: float
    """From the finger's release until the next frame has been handed over for drawing."""
    whole: float
    """From the finger's press until it has rested."""
    longest_task: float
    style_passes: int
    layouts: int


class Finger:
    def __init__(self, page: Page, slowdown: int = 1) -> None:
        self.page = page
        self._tools = page.context.new_cdp_session(page)
        self._tools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        self._names: list[str] = []

    @contextmanager
    def timed(self) -> Iterator[list[Cost]]:
        """The list is filled when the block ends."""
        self._names, costs = [], list[Cost]()
        with traced(self.page) as tasks:
            yield costs
        presses = [number for number, task in enumerate(tasks) if "pointerdown" in task.steps]
        spans = pairwise([*presses, len(tasks)])
        for name, (first, end) in zip(self._names, spans, strict=True):
            costs.append(_cost(name, tasks[first:end]))

    def point_of(self, selector: str) -> Point:
        """Near the top edge, which shows even on a covered card."""
        box = self.page.locator(selector).first.bounding_box()
        assert box, selector
        return Point(box["x"] + box["width"] / 2, box["y"] + min(12, box["width"] / 5))

    def tap(self, name: str, *path: Point) -> None:
        """With more than one point, it is a drag."""
        self._names.append(name)
        for number, point in enumerate(path):
            self.touch("touchMove" if number else "touchStart", point)
            time.sleep(PRESS_MS / 1000)
        self.touch("touchEnd")
        # Not Playwright's wait, whose own processes would compete with the page for the frame.
        time.sleep(REST_MS / 1000)

    def touch(self, kind: str, *points: Point) -> None:
        touches = [point._asdict() for point in points]
        self._tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})


def _cost(name: str, tasks: list[Task]) -> Cost:
    """`tasks` run from one press to the next."""
    release = next(number for number, task in enumerate(tasks) if "pointerup" in task.steps)
    # The first frame with something new in it. A button acts on its click, which comes later.
    changed = next((n for n in range(release, len(tasks)) if "Paint" in tasks[n].steps), release)
    frame = next((n for n in range(changed, len(tasks)) if "Commit" in tasks[n].steps), changed)
    busy = [task for task in tasks if task.start < tasks[release].start + REST_MS]
    steps = [step for task in busy for step in task.steps]
    return Cost(
        name,
        to_frame=sum(task.ms for task in tasks[release : frame + 1]),
        whole=sum(task.ms for task in busy),
        longest_task=max(task.ms for task in tasks),
        style_passes=steps.count("UpdateLayoutTree"),
        layouts=steps.count("Layout"),
    )
