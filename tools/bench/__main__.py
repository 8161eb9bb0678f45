import argparse
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.advice.engines import TRAINED
from game.rules import RULE_SETS
from tools import chromium
from tools.bench import (
    advice,
    diagrams,
    editing,
    first_screen,
    long_record,
    memory,
    other_browsers,
    responsiveness,
    start_up,
)
from tools.bench.lab import Lab
from tools.loopback import SITE, Loopback

PARTS = {
    "start-up": start_up.measure,
    "first-screen": first_screen.measure,
    "diagrams": diagrams.measure,
    "input": responsiveness.measure,
    "long-record": long_record.measure,
    "memory": memory.measure,
    "solver": advice.measure_solver,
    "hints": advice.measure_hints,
    "review": advice.measure_review,
    "liveness": advice.measure_liveness,
    "editing": editing.measure,
    "other-browsers": other_browsers.measure,
}
USUAL_PARTS = [part for part in PARTS if part != "other-browsers"]  # That needs more installed.

parser = argparse.ArgumentParser(prog="tools/dev.py bench", description="Run on an idle machine.")
parser.add_argument(
    "--only", nargs="+", choices=PARTS, default=USUAL_PARTS, metavar="PART", help=", ".join(PARTS)
)
parser.add_argument("--rounds", type=int, default=3, help="of start-up and editing; 3 by default")
parser.add_argument("--deals", type=int, default=300, help="for the solver; 300 by default")
parser.add_argument(
    "--games",
    nargs="+",
    choices=RULE_SETS,
    default=[*TRAINED, "klondike", "freecell", "spider-2"],
    metavar="GAME",
    help="for solver, hints, review and liveness; by default, nine of them",
)
parser.add_argument("--site", type=Path, default=SITE, help="another built site to measure")
options = parser.parse_args()
if not (options.site / "embed.js").is_file():
    parser.error(f"{options.site} is not a built site")
with (
    sync_playwright() as playwright,
    chromium.launch(playwright) as browser,
    Loopback(options.site.resolve()) as site,
):
    print(f"Chromium {browser.version}")
    lab = Lab(playwright, browser, site, options.rounds, options.deals, options.games)
    for part in options.only:
        print(f"\n{part}", flush=True)
        began = time.monotonic()
        PARTS[part](lab)
        print(f"  This part took {time.monotonic() - began:.0f} s.", flush=True)
