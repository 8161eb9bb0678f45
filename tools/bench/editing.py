"""How much longer than an ordinary load a reload takes after an edit, under `serve --watch`."""

from collections import defaultdict
from statistics import median

from playwright.sync_api import Page

from tools.bench.lab import IN_PAGE, Lab, ms_until_playable, show
from tools.scratch_tree import watched_copy

# A file of each kind, and a line to add to it that changes what is built.
EDITS = {
    "Python": ("game/browser/app.py", "EDIT = {}"),
    "a game's file": ("game/games/acme.py", "EDIT = {}"),
    "CSS": ("static/css/board/index.css", ".edit {{ order: {}; }}"),
    "JavaScript": ("static/js/board/board.js", "window.edit = {};"),
    "a page": ("index.html", "<!-- {} -->"),
}
MOST_EXTRA_MS = 2000


def measure(lab: Lab) -> None:
    times: defaultdict[str, list[float]] = defaultdict(list)
    with watched_copy() as tree, lab.board("") as ordinary, lab.browser.new_context() as context:
        context.add_init_script(path=IN_PAGE)
        watched = context.new_page()
        watched.goto(tree.url)
        ms_until_playable(watched)
        for count in range(lab.rounds):
            for kind, (name, line) in EDITS.items():
                times["ordinary"].append(_reload(ordinary))
                tree.append(name, line.format(count))
                times[kind].append(_reload(watched))
    usual = median(times["ordinary"])
    show("an ordinary reload of the built site", f"{usual:.0f} ms")
    for kind in EDITS:
        ms = median(times[kind])
        figure = f"{ms - usual:.0f} ms more, {ms / usual:.2f} times as long"
        show(f"after an edit to {kind}", figure, "2 s more", ms - usual <= MOST_EXTRA_MS)


def _reload(page: Page) -> float:
    page.wait_for_timeout(1500)  # Let the other tab finish what follows its start.
    page.reload()
    return ms_until_playable(page)
