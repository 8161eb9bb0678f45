"""The solver and Hint, in the page's own interpreter."""

import time
from statistics import median
from typing import Any

from playwright.sync_api import Page

from game.advice.coach import grade_game
from game.advice.engines import TRAINED
from game.notation import format_moves
from game.rules import RULE_SETS
from game.work import completed
from tools.bench.lab import MAIN_GAMES, Lab, percentile, run_python, show
from tools.coaching.players import greedy_game

MUST_DECIDE = {"aces-up": 0.97, "acme": 0.93, "acme-classic": 0.9, "coyote": 0.9, "canfield": 0.65}
HINT_DEALS = range(1, 9)
HARD_DEALS = {"aces-up": 135, "acme": 27, "canfield": 12, "freecell": 299}
"""The solver spends its whole budget on these."""
CANCEL_LATE = """() => new Promise((done) => {
  const root = document.querySelector("upcard-game").shadowRoot;
  root.querySelector("[data-command=peek]").click();
  (function look() {
    // The first solve has three tenths of the bar.
    if (root.querySelector(".thinking progress").value < 0.27) return setTimeout(look, 5);
    done(root.querySelector(".thinking [data-command=cancel]").click());
  })();
})"""
REVIEW_DEALS = range(1, 12)
REVIEW_MS = {"aces-up": 1000, "acme": 5000, "klondike": 5000, "klondike-3": 5000}
SETTLING_MS = 1500
"""Start-up leaves work for idle moments, which is not the review's."""
TIME_REVIEW = """() => new Promise((done) => {
  const root = document.querySelector("upcard-game").shadowRoot;
  const start = performance.now();
  const watcher = new MutationObserver(() => done(performance.now() - start));
  watcher.observe(root.querySelector(".chance-chart"), { attributeFilter: ["hidden"] });
  bench.longTasks.length = 0;
  root.querySelector(".aside [data-command=review]").click();
})"""
HAS_THE_SOLVER = """
import json
from game.browser import later_code
json.dumps(later_code.is_ready())
"""
# The same text runs in the page and, as the baseline, in this Python.
TIME_SOLVER = """
import json, time
from game.advice.solver import solve
from game.cards import shuffled
from game.rules import RULE_SETS

def seconds_to_decide(game, deal):
    rules, start = RULE_SETS[game], time.perf_counter()
    search = solve(rules, rules.start(deal))
    try:
        while time.perf_counter() - start < 3:
            next(search)
    except StopIteration as end:
        if end.value.verdict != "unknown":
            return time.perf_counter() - start
    return 1e9
"""


def measure_solver(lab: Lab) -> None:
    native: dict[str, Any] = {}
    exec(TIME_SOLVER, native)
    for game in lab.games:
        deals = range(1, lab.deals + 1)
        with lab.board(f"?game={game}") as page:
            while not run_python(page, HAS_THE_SOLVER):
                page.wait_for_timeout(250)
            run_python(page, f"{TIME_SOLVER}\n'0'")
            seconds = [
                run_python(page, f"json.dumps(seconds_to_decide({game!r}, {n}))") for n in deals
            ]
        # The baseline takes the quicker half, which both decide.
        quick = sorted(deals, key=lambda deal: seconds[deal - 1])[: len(deals) // 2]
        ratio = sum(seconds[n - 1] for n in quick) / sum(
            native["seconds_to_decide"](game, n) for n in quick
        )
        ms, in_1, in_3 = 1000 * median(seconds), _share(seconds, 1), _share(seconds, 3)
        target = "50 ms" if game in MAIN_GAMES else ""
        show(f"{game}: median", f"{ms:.0f} ms, {ratio:.1f} times CPython's", target, ms < 50)
        least = MUST_DECIDE.get(game, 0)
        figure = f"{in_3:.1%} ({in_1:.1%} within 1 s)"
        show(f"{game}: decided within 3 s", figure, f"{least:.0%}" if least else "", in_3 >= least)


def _share(seconds: list[float], limit: float) -> float:
    return sum(taken <= limit for taken in seconds) / len(seconds)


def measure_hints(lab: Lab) -> None:
    """From the key press until the card is marked, over whole games."""
    for game in lab.games:
        waits: list[float] = []
        with lab.board(f"?game={game}&deal={HINT_DEALS[0]}") as page:
            page.evaluate("bench.longTasks.length = 0")
            for deal in HINT_DEALS:
                _open_deal(page, deal)
                waits += page.evaluate("bench.followHints()")
            middle, high = median(waits), percentile(waits, 0.99)
            figure = f"{middle:.0f} ms, {high:.0f} ms, of {len(waits)} hints"
            usual, slow = (100, 1000) if game in TRAINED else (150, 1500)
            is_met = middle <= usual and high <= slow
            show(f"{game}: median, 99th percentile", figure, f"{usual} ms, {slow} ms", is_met)
            _show_long_tasks(game, page)


def measure_liveness(lab: Lab) -> None:
    """Can I still win? at the start of a deal, Review at its end, and Cancel late in a search."""
    for game in lab.games:
        with lab.board(f"?game={game}") as page:
            run_python(page, "'0'")
            heap = page.evaluate("bench.longTasks.length = 0, bench.heapBytes()")
            for deal in HINT_DEALS[:3]:
                _open_deal(page, deal)
                _command(page, "peek")
                page.evaluate("bench.followHints()")
                _command(page, "review")
                while page.locator("[data-command=turn-page]").is_visible():
                    _command(page, "turn-page")
            if game in HARD_DEALS:
                _open_deal(page, HARD_DEALS[game])
                page.evaluate(CANCEL_LATE)
                page.wait_for_timeout(SETTLING_MS)
            _show_long_tasks(game, page)
            grown = (page.evaluate("bench.heapBytes()") - heap) / 1e6
            show(f"{game}: more memory", f"{grown:.0f} MB", "200 MB", grown <= 200)


def measure_review(lab: Lab) -> None:
    """From pressing Review until its chart shows, for the greedy player's games.

    Each is opened as a replay in a new page, so nothing has been graded or loaded beforehand.
    """
    for game in lab.games:
        rules, waits, native, tasks = RULE_SETS[game], [], [], []
        for deal in REVIEW_DEALS:
            line, start = greedy_game(rules, deal), time.perf_counter()
            completed(grade_game(rules, rules.start(deal), line))
            native.append(1000 * (time.perf_counter() - start))
            with lab.board(f"?game={game}&deal={deal}&moves={format_moves(line, '.')}") as page:
                page.wait_for_timeout(SETTLING_MS)
                waits.append(page.evaluate(TIME_REVIEW))
                tasks += page.evaluate("bench.afterNextFrame().then(() => bench.longTasks)")
        middle, most = median(waits), REVIEW_MS.get(game)
        figure = f"{middle:.0f} ms, {middle / median(native):.1f} times CPython's"
        show(f"{game}: median", figure, f"{most} ms" if most else "", middle <= (most or middle))
        show(f"{game}: slowest of {len(waits)}", f"{max(waits):.0f} ms", "", True)
        figure = f"{len(tasks)}" + (f", the longest {max(tasks):.0f} ms" if tasks else "")
        show(f"{game}: any tasks over 50 ms", figure, "none", not tasks)


def _open_deal(page: Page, deal: int) -> None:
    page.locator("#typed-deal").evaluate("(field, deal) => { field.value = deal; }", deal)
    _command(page, "play-typed-deal")


def _command(page: Page, name: str) -> None:
    page.locator(f"[data-command={name}]").first.dispatch_event("click")
    page.locator(".thinking[hidden]").wait_for(state="attached", timeout=300_000)


def _show_long_tasks(game: str, page: Page) -> None:
    tasks, longest = page.evaluate("[bench.longTasks, bench.longestSlice]")
    show(f"{game}: longest slice of search", f"{longest:.0f} ms", "50 ms", longest <= 50)
    figure = f"{len(tasks)}" + (f", the longest {max(tasks):.0f} ms" if tasks else "")
    show(f"{game}: any tasks over 50 ms", figure, "none", not tasks)
