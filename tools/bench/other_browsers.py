"""Time to the first move in Firefox and WebKit, in turn with the bare page."""

import time
from statistics import median

from selenium.webdriver.remote.webdriver import WebDriver

from tools.bench.lab import Lab, show
from tools.bench.start_up import STAY_MS, bare_site
from tools.other_browsers import BROWSERS

VISITS = 6
# The driver gives the page back once it has loaded, which is long before Python is up.
WHEN_READY = 'addEventListener("upcard:ready", () => arguments[0](performance.now()))'


def measure(lab: Lab) -> None:
    with bare_site() as bare:
        for name, start in BROWSERS.items():
            with start() as driver:
                visits = [
                    (_ms_in_a_new_tab(driver, lab.site.url), _ms_in_a_new_tab(driver, bare.url))
                    for _ in range(VISITS)
                ]
            for kind, pairs in (("first visit", visits[:1]), ("later visits", visits[1:])):
                ours, theirs = map(median, zip(*pairs, strict=True))
                figure = f"{ours / theirs:.2f} ({ours:.0f} ms, bare page {theirs:.0f} ms)"
                show(f"{name}, {kind}", figure)


def _ms_in_a_new_tab(driver: WebDriver, site: str) -> float:
    first_tab = driver.current_window_handle
    driver.switch_to.new_window("tab")
    time.sleep(1.5)  # The browser's own work is not the page's.
    driver.get(f"{site}index.html")
    ms = float(driver.execute_async_script(WHEN_READY))
    time.sleep(STAY_MS / 1000)
    driver.close()
    driver.switch_to.window(first_tab)
    return ms
