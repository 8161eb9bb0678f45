"""How soon a newcomer on a slow line has something to read."""

import gzip
from pathlib import Path
from statistics import median

from game.cli.hosting import SiteHandler
from tools.bench.lab import Lab, show
from tools.loopback import Loopback

SLOW_LINE = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}
NOTE_PICTURES = """(function watch() {
  const root = document.querySelector("upcard-game")?.shadowRoot;
  if (root?.querySelector(".welcome-steps .step-picture")?.offsetHeight) {
    setTimeout(() => (window.shownAt = performance.now()));
  } else requestAnimationFrame(watch);
})()"""


def measure(lab: Lab) -> None:
    for name, compresses in (("a host that compresses", True), ("one that does not", False)):
        with Loopback(lab.site.folder) as site:
            if compresses:
                site.fault = _send_gzipped
            visits = [_first_visit(lab, site) for _ in range(lab.rounds)]
        html, shown = (median(times) for times in zip(*visits, strict=True))
        figure = f"{shown:.0f} ms, {shown / html:.1f} times the page's HTML alone"
        show(f"1.6 Mbit/s, {name}", figure, "2000 ms", shown <= 2000)


def _first_visit(lab: Lab, site: Loopback) -> tuple[float, float]:
    """When the HTML had arrived, and when the name, the aim and the first picture were drawn."""
    with lab.browser.new_context(viewport={"width": 390, "height": 844}) as context:
        context.add_init_script(NOTE_PICTURES)
        page = context.new_page()
        tools = context.new_cdp_session(page)
        tools.send("Network.enable")
        tools.send("Network.emulateNetworkConditions", SLOW_LINE)
        page.goto(f"{site.url}index.html", wait_until="commit")
        shown = page.wait_for_function("() => window.shownAt", polling=250).json_value()
        return page.evaluate("performance.getEntriesByType('navigation')[0].responseEnd"), shown


def _send_gzipped(handler: SiteHandler) -> bool:
    file = Path(handler.translate_path(handler.path))
    if file.suffix not in (".html", ".css", ".js") or not file.is_file():
        return False
    content = gzip.compress(file.read_bytes(), 6)
    handler.send_response(200)
    handler.send_header("Content-Type", handler.guess_type(file))
    handler.send_header("Content-Encoding", "gzip")
    handler.send_header("Content-Length", str(len(content)))
    handler.end_headers()
    handler.wfile.write(content)
    return True
