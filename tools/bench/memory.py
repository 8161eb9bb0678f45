"""Whether anything grows over 500 deals in one tab."""

from playwright.sync_api import Page

from tools.bench.lab import Lab, run_python, show

COUNT_IN_PYTHON = """
import gc, json
from pyodide.ffi import JsProxy
gc.unfreeze()  # Start-up hides what it made from the collector.
gc.collect()
# The collector does not list proxies, only what holds them.
count = len({id(x) for x in gc.get_referents(*gc.get_objects()) if isinstance(x, JsProxy)})
# The more that survived its last run, the less often it runs. These two put it back to play's pace.
gc.freeze()
gc.collect()
json.dumps(count)
"""


def measure(lab: Lab) -> None:
    with lab.board("") as page:
        page.evaluate("bench.playDeals(50)")
        before = _census(page)
        page.evaluate("bench.playDeals(450)")
        after = _census(page)
    for name, early in before.items():
        most = 1.1 if name == "bytes of memory" else 1
        figure = f"{after[name] / early:.3f} ({early:,} after 50 deals, {after[name]:,} after 500)"
        show(name, figure, f"{most}", after[name] <= early * most)


def _census(page: Page) -> dict[str, int]:
    tools = page.context.new_cdp_session(page)
    page.wait_for_timeout(1500)
    for _ in range(3):  # Each heap keeps part of the other alive for a round.
        proxies = run_python(page, COUNT_IN_PYTHON)
        tools.send("HeapProfiler.collectGarbage")
    counters = tools.send("Memory.getDOMCounters")
    heaps = tools.send("Runtime.getHeapUsage")["usedSize"] + page.evaluate("bench.heapBytes()")
    return {
        "DOM nodes": counters["nodes"],
        "listeners": counters["jsEventListeners"],
        "proxies": proxies,
        "bytes of memory": int(heaps),
    }
