"""What a page's main thread did, read from a trace by Chromium."""

import json
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from playwright.sync_api import Page

_CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"]


class Task(NamedTuple):
    start: float
    ms: float
    steps: list[str]
    """Such as "Layout" and "Commit", and the type of each event that was dispatched."""


@contextmanager
def traced(page: Page) -> Iterator[list[Task]]:
    """The list is filled when the block ends."""
    browser, tasks = page.context.browser, list[Task]()
    assert browser
    browser.start_tracing(page=page, categories=_CATEGORIES)
    try:
        yield tasks
    finally:
        tasks += tasks_in(json.loads(browser.stop_tracing())["traceEvents"])


def tasks_in(events: list[dict[str, Any]]) -> list[Task]:
    """Of the thread that took the input."""
    threads = ((e["pid"], e["tid"]) for e in events if _step_of(e) == "pointerup")
    thread = next(threads)
    own = sorted(
        (e for e in events if (e["pid"], e["tid"]) == thread and "dur" in e), key=lambda e: e["ts"]
    )
    tasks = [Task(e["ts"] / 1000, e["dur"] / 1000, []) for e in own if e["name"] == "RunTask"]
    for event in own:
        if after := bisect_right(tasks, event["ts"] / 1000, key=lambda task: task.start):
            tasks[after - 1].steps.append(_step_of(event))
    return tasks


def _step_of(event: dict[str, Any]) -> str:
    is_event = event["name"] == "EventDispatch"
    return str(event["args"]["data"]["type"] if is_event else event["name"])
