"""The longest task on a host's page of twenty diagrams, beside that page without embed.js."""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from game.notation import parse_moves
from game.rules import RULE_SETS
from game.rules.positions import format_position
from tools.bench.lab import Lab, show
from tools.bench.responsiveness import CASES
from tools.loopback import Loopback

COUNT = 20
ALL_DRAWN = """() => [...document.querySelectorAll("upcard-game")].every(({ shadowRoot: root }) =>
  !root || (root.querySelector("svg") && !root.querySelector("[data-figure]:not(:has(image))")))"""


def measure(lab: Lab) -> None:
    script = f'<script type="module" src="{lab.site.url}embed.js"></script>'
    with TemporaryDirectory() as folder, Loopback(Path(folder)) as host:
        for name, head in (("ours", script), ("bare", "")):
            html = f'<!doctype html><link rel="icon" href="data:,">{head}{_diagrams()}'
            Path(folder, f"{name}.html").write_text(html, "utf-8")
        visits = [
            [_tasks(lab, f"{host.url}{name}.html") for name in ("ours", "bare")]
            for _ in range(lab.rounds)
        ]
    # A task also lasts while it waits for a core, which the browser's other processes may hold.
    for name, clock in (("longest task", "dur"), ("most CPU in a task", "tdur")):
        ours, bare = (
            median(max(task.get(clock, 0) for task in tasks) / 1000 for tasks in page)
            for page in zip(*visits, strict=True)
        )
        figure = f"{ours:.0f} ms, {ours / bare:.1f} times the page without them"
        show(f"{name}, with {COUNT} diagrams", figure, "50 ms", ours <= 50)


def _diagrams() -> str:
    """Whole tables from the middle of real games, in six rule sets, court cards and all."""
    cases = json.loads(CASES.read_bytes())
    games = [RULE_SETS[game] for game in cases]
    elements = []
    for number in range(COUNT):
        rules = games[number % len(games)]
        case = cases[rules.id]["wins"][0]
        moves = parse_moves(case["line"])[: 10 + 2 * number]
        position = format_position(rules, rules.after(rules.start(case["deal"]), moves))
        attributes = f'mode="diagram" game="{rules.id}" position="{position}" mark="1" labels'
        elements.append(f"<p>Diagram {number + 1}</p><upcard-game {attributes}></upcard-game>")
    return "".join(elements)


def _tasks(lab: Lab, address: str) -> list[dict[str, Any]]:
    """From the browser's own trace of the page's main thread, while loading and scrolling down."""
    with lab.browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = context.new_page()
        lab.browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
        page.goto(address)
        page.wait_for_function(ALL_DRAWN, polling=250)
        for _ in range(COUNT):
            page.mouse.wheel(0, 300)
            page.wait_for_timeout(50)
        events = json.loads(lab.browser.stop_tracing())["traceEvents"]
    main_threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    return [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main_threads]
